// Draws lines, discs and polygon edges as 2D capsules, anti-aliased by the distance to the capsule.
// vParams.xy is the pixel's position along and across the capsule, and vParams.zw is its half length and radius.
noperspective in vec4 vParams;
noperspective in vec4 vColor;

out vec4 result;

void main() {
    float distanceToAxis = length(vec2(max(abs(vParams.x) - vParams.z, 0.0), vParams.y));
    result = vec4(vColor.rgb, vColor.a * clamp(vParams.w + 0.5 - distanceToAxis, 0.0, 1.0));
}
