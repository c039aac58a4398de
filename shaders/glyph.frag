// vForm.xy is the place in the glyph atlas.
in vec4 vForm;
in vec4 vColor;

uniform sampler2D atlas;

out vec4 result;

void main() {
    result = vec4(vColor.rgb, vColor.a * texture(atlas, vForm.xy).a);
}
