// Brings the water of the ground's picture to life. Land is opaque there, and water is less so the deeper it is.

const vec3 foam = vec3(1.0, 0.99, 0.95);

float chance(vec2 place) {
  vec2 mixed = fract(place * vec2(0.1031, 0.1973));
  mixed += dot(mixed, mixed.yx + 33.33);
  return fract(mixed.x * mixed.y);
}

// From 0 up to 1 and back again, once for each whole number.
float swing(float phase) {
  return abs(fract(phase) * 2.0 - 1.0);
}

vec4 effect(vec2 uv) {
  vec4 ground = screen(uv);
  float depth = (1.0 - ground.a) * 255.0;
  vec2 pixel = floor(world);

  // Foam laps at the shore, and a line of surf rolls in towards it.
  float tide = time * 0.22 + (pixel.x + pixel.y) * 0.004;
  float lapping = step(depth, 1.6 + 2.4 * swing(tide));
  float roll = fract(tide);
  float surf = step(abs(depth - mix(17.0, 3.0, roll)), 1.0) * roll * 0.7;

  // Each patch of open water has one glint, which widens and closes in its own time.
  const vec2 patch_size = vec2(18.0, 11.0);
  vec2 patch_place = floor(pixel / patch_size);
  float luck = chance(patch_place);
  vec2 away = pixel - patch_place * patch_size - floor(vec2(4.0, 1.0) + fract(luck * vec2(7.0, 31.0)) * 9.0);
  float width = swing(time * 0.25 + luck * 9.0) * 8.0 - 4.5;
  float glint = step(abs(away.y), 0.5) * step(abs(away.x), width) * 0.5;
  float sparkle = step(abs(away.x) + abs(away.y), (width - 2.6) * 2.0) * step(0.6, luck);

  float white = max(max(lapping, surf), max(glint, sparkle)) * step(0.5, depth);
  return vec4(mix(ground.rgb, foam, white), 1.0);
}
