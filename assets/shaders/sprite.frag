// Textures and tints are premultiplied.
uniform sampler2D picture;
uniform vec4 one_tint;
#ifdef FLASH
uniform vec4 flash;
uniform float opacity; // the tint's alpha is 0 in a sprite that adds
#endif

in vec2 uv;
in vec4 tint;
out vec4 pixel;

void main() {
  vec4 texel = texture(picture, uv);
#if defined(UNTINTED)
  pixel = texel;
#elif defined(ONE_TINT)
  pixel = texel * one_tint;
#else
  pixel = texel * min(tint, 1.0); // without the min, Mesa 22 takes a short cut in software that loses the tint
#endif
#ifdef FLASH
  pixel.rgb = mix(pixel.rgb, flash.rgb * texel.a * opacity, flash.a);
#endif
}
