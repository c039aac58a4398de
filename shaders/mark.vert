// Converts pixel positions to clip space. The CPU has already projected and clipped every vertex, in double precision.
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 params;
layout(location = 2) in vec4 color;

uniform vec2 targetSize;
uniform float pointSize;

noperspective out vec4 vParams;
noperspective out vec4 vColor;

void main() {
    vParams = params;
    vColor = color;
    gl_PointSize = pointSize;
    gl_Position = vec4(2.0 * position.x / targetSize.x - 1.0, 1.0 - 2.0 * position.y / targetSize.y, 0.0, 1.0);
}
