// The part of the light that lies above a level. Blending clamps it to 0..1, and multiplies the picture by it.
uniform sampler2D light;
uniform float max_brightness;
uniform float above;

in vec2 wisp_uv;
out vec4 pixel;

void main() { pixel = vec4(texture(light, wisp_uv).rgb * max_brightness - above, 1.0); }
