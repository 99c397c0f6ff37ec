// Counts the samples of a soft light that reach a pixel.
uniform float share;

out vec4 pixel;

void main() { pixel = vec4(0.0, 0.0, 0.0, share); }
