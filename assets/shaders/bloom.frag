// Each pass of the bloom: BRIGHT shrinks the picture and keeps what glows, BLUR smears that one way, ADD puts it back.
uniform sampler2D picture;
uniform mat3x2 to_picture;
uniform vec2 stride; // between samples, in fractions of the area
uniform float threshold;
uniform float strength;

in vec2 wisp_uv;
out vec4 pixel;

const int bright_samples = 4; // each way
const int blur_reach = 6;     // samples to each side
const float blur_deviation = 2.5;

vec3 color_at(vec2 strides) { return texture(picture, to_picture * vec3(wisp_uv + strides * stride, 1.0)).rgb; }

void main() {
  vec3 sum = vec3(0.0);
  float weights = 0.0;
#if defined(BRIGHT)
  for (int index = 0; index < bright_samples * bright_samples; ++index) {
    vec3 color = color_at((vec2(index % bright_samples, index / bright_samples) + 0.5) / float(bright_samples) - 0.5);
    sum += color * smoothstep(threshold, 1.001, max(color.r, max(color.g, color.b)));
    weights += 1.0;
  }
#elif defined(BLUR)
  for (int index = -blur_reach; index <= blur_reach; ++index) {
    float weight = exp(-float(index * index) / (2.0 * blur_deviation * blur_deviation));
    sum += color_at(vec2(index)) * weight;
    weights += weight;
  }
#else
  sum = color_at(vec2(0.0)) * strength;
  weights = 1.0;
#endif
  pixel = vec4(sum / weights, 0.0); // without alpha it only adds
}
