// A shader. The graphics card runs it once for every pixel, in every frame.
uniform float amount; // from 0 to 1. game.rb sends it

// uv is this pixel's place: (0, 0) is the top left of the screen, and (1, 1) is the bottom right.
vec4 effect(vec2 uv) {
  // Take the colour from a little to one side. sin swings between -1 and 1, which makes waves.
  float wave = sin(uv.y * 30.0 + time * 8.0);
  uv.x += wave * 0.008 * amount;
  vec4 color = screen(uv);

  // color.r, color.g and color.b are its red, green and blue, each from 0 to 1.
  color.r += 0.15 * amount;
  return color;
}
