// Whether one viewer sees one target. What passes within the margin of a blocker is left to the CPU.
uniform sampler2D numbers; // viewers, then targets, then blockers: see engine/render/sight_finder.cpp
uniform vec2 counts;       // of viewers and of targets
uniform vec2 blockers;     // the first of this pass, and the first of the next
uniform float margin;

out vec4 pixel;

const int row_length = 1024;
const float clear = 0.0;
const float unsure = 0.5;
const float blocked = 1.0;

vec4 fetch(int index) { return texelFetch(numbers, ivec2(index % row_length, index / row_length), 0); }

// Positive on the side of the line that an outline has its inside on.
float beside(vec2 start, vec2 direction, vec2 point) {
  return direction.x * (point.y - start.y) - direction.y * (point.x - start.x);
}

bool on_one_side(vec2 distances) {
  return min(distances.x, distances.y) > margin || max(distances.x, distances.y) < -margin;
}

float against_circle(vec2 from, vec2 to, vec2 direction, vec2 center, float radius) {
  vec2 nearest = from + direction * clamp(dot(center - from, direction), 0.0, distance(from, to));
  float gap = distance(nearest, center) - radius;
  return gap > margin ? clear : (gap < -margin ? blocked : unsure);
}

float against_side(vec2 from, vec2 to, vec2 direction, vec2 start, vec2 end) {
  vec2 apart = max(min(from, to) - max(start, end), min(start, end) - max(from, to));
  vec2 ends = vec2(beside(from, direction, start), beside(from, direction, end));
  if (max(apart.x, apart.y) > margin || on_one_side(ends)) return clear;
  if (distance(start, end) <= margin) return unsure;

  vec2 along = normalize(end - start);
  vec2 eyes = vec2(beside(start, along, from), beside(start, along, to));
  if (on_one_side(eyes) || eyes.x > margin) return clear; // a side does not block from behind
  return min(min(abs(ends.x), abs(ends.y)), min(abs(eyes.x), abs(eyes.y))) > margin ? blocked : unsure;
}

float look(vec3 viewer, vec3 target) {
  if (min(viewer.z, target.z) < 0.0 || distance(viewer.xy, target.xy) <= margin) return unsure;
  vec2 direction = normalize(target.xy - viewer.xy);
  int places = int(counts.x) + int(counts.y);
  float verdict = clear;
  for (int index = int(blockers.x); index < int(blockers.y) && verdict < blocked; ++index) {
    vec4 side = fetch(places + 2 * index);
    vec2 radius_and_body = fetch(places + 2 * index + 1).xy;
    float body = radius_and_body.y;
    if (body > 0.0 && (body == viewer.z || body == target.z)) continue;
    verdict = max(verdict, radius_and_body.x > 0.0
                               ? against_circle(viewer.xy, target.xy, direction, side.xy, radius_and_body.x)
                               : against_side(viewer.xy, target.xy, direction, side.xy, side.zw));
  }
  return verdict;
}

void main() {
  int pair = int(gl_FragCoord.y) * row_length + int(gl_FragCoord.x);
  int viewers = int(counts.x);
  int targets = int(counts.y);
  pixel = vec4(pair < viewers * targets ? look(fetch(pair / targets).xyz, fetch(viewers + pair % targets).xyz) : clear);
}
