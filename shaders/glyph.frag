// Draws text and images. vParams.xy is the texture coordinate, in the white glyph atlas or in an image.
noperspective in vec4 vParams;
noperspective in vec4 vColor;

uniform sampler2D atlas;

out vec4 result;

void main() {
    result = vColor * texture(atlas, vParams.xy);
}
