// Turns a grid of class scores into decision regions, confidence and boundaries. It knows nothing
// of the model that gave the scores. The renderer adds the #version line.

precision highp float;
precision highp int;

// A node of the grid is `layers` texels side by side, with four scores in each.
uniform highp sampler2D scores;
uniform ivec2 nodes;
uniform int layers;
uniform vec2 target_size;
uniform vec3 colours[64];
uniform vec3 paper;
uniform vec3 line_colour;
uniform float line_width;
// Field::Kind: 0 classes, 1 outline, 2 level.
uniform int kind;
uniform bool graded;
uniform bool contours;
uniform vec4 log_costs[16];
uniform float reject_below;

in vec2 place;
out vec4 colour;

// Four scores here, and how much each changes per pixel.
struct Sample {
  vec4 value;
  vec4 per_x;
  vec4 per_y;
};

vec4 node(ivec2 at, int layer) { return texelFetch(scores, ivec2(at.x * layers + layer, at.y), 0); }

Sample interpolate(vec2 at, int layer) {
  vec2 cells = vec2(nodes - 1);
  ivec2 cell = clamp(ivec2(at * cells), ivec2(0), nodes - 2);
  vec2 t = at * cells - vec2(cell);
  vec4 origin = node(cell, layer);
  vec4 along_x = node(cell + ivec2(1, 0), layer) - origin;
  vec4 along_y = node(cell + ivec2(0, 1), layer) - origin;
  vec4 twist = node(cell + ivec2(1, 1), layer) - origin - along_x - along_y;
  vec2 per_pixel = cells / target_size;
  return Sample(origin + t.x * along_x + t.y * (along_y + t.x * twist),
                (along_x + t.y * twist) * per_pixel.x, (along_y + t.x * twist) * per_pixel.y);
}

// How much of this pixel a line covers, from its distance in pixels.
float coverage(float distance, float width) { return clamp(0.5 * width + 0.5 - distance, 0.0, 1.0); }

// A gap over its slope is the distance in pixels to where it closes.
float distance_to_zero(float gap, vec2 slope) {
  float scale = max(abs(slope.x), abs(slope.y));  // keeps the squares from overflowing
  return scale > 0.0 ? abs(gap) / scale / length(slope / scale) : 1e9;
}

vec4 paint_level() {
  const float kBands = 8.0;
  Sample s = interpolate(place, 0);
  float level = max(s.value.x, 0.0) * kBands;
  float to_contour = distance_to_zero(level - round(level), vec2(s.per_x.x, s.per_y.x) * kBands);
  float on_contour = level > 0.5 && level < kBands - 0.5 ? coverage(to_contour, 0.7 * line_width) : 0.0;
  vec3 shade = mix(paper, colours[0], 0.7 * level * level / (kBands * kBands));
  return vec4(mix(shade, line_colour, 0.25 * on_contour), 1.0);
}

// The highest score wins, after costs. Ties go to the first. `best` is that score and its slope.
int winner_at(vec2 at, out vec3 best) {
  int winner = 0;
  best = vec3(-3e38, 0.0, 0.0);
  for (int layer = 0; layer < layers; ++layer) {
    Sample s = interpolate(at, layer);
    s.value += log_costs[layer];
    for (int i = 0; i < 4; ++i) {
      if (s.value[i] > best.x) {
        best = vec3(s.value[i], s.per_x[i], s.per_y[i]);
        winner = 4 * layer + i;
      }
    }
  }
  return winner;
}

void main() {
  if (kind == 2) {
    colour = paint_level();
    return;
  }

  vec3 best;
  int winner = winner_at(place, best);

  // The odds against the winner with their slope, and the distance to where a rival takes over.
  float own = best.x - log_costs[winner / 4][winner % 4];
  vec3 odds = vec3(1e-30, 0.0, 0.0);
  float nearest = 1e9;
  vec2 towards = vec2(1.0);
  for (int layer = 0; layer < layers; ++layer) {
    Sample s = interpolate(place, layer);
    for (int i = 0; i < 4; ++i) {
      if (4 * layer + i == winner || s.value[i] < -1e36) continue;
      vec2 slope = vec2(s.per_x[i], s.per_y[i]) - best.yz;
      odds += exp(clamp(s.value[i] - own, -60.0, 30.0)) * vec3(1.0, slope);
      float to_rival = distance_to_zero(best.x - s.value[i] - log_costs[layer][i], slope);
      if (to_rival < nearest) {
        nearest = to_rival;
        towards = slope / max(abs(slope.x), abs(slope.y));
      }
    }
  }

  // A place with no scores is left blank.
  bool blank = best.x < -1e25;
  float on_line = blank ? 0.0 : coverage(nearest, line_width);
  // Scores that jump, as votes do, can head for a boundary and never reach it.
  vec3 beyond;
  if (on_line > 0.0 && winner_at(place + towards * (nearest + 0.75) / target_size, beyond) == winner) {
    on_line = 0.0;
  }
  if (kind == 1) {
    // Dashes run along whichever axis the boundary follows more closely.
    vec2 along = gl_FragCoord.xy / (8.0 * line_width);
    vec2 slope = abs(odds.yz);
    colour = vec4(line_colour, fract(slope.x > slope.y ? along.y : along.x) < 0.55 ? 0.8 * on_line : 0.0);
    return;
  }

  float confidence = 1.0 / (1.0 + odds.x);
  float strength = graded ? 0.03 + 0.22 * confidence * confidence * confidence : 0.2;
  vec3 region = blank ? paper : mix(paper, colours[winner], strength);
  if (confidence < reject_below && !blank) region = mix(paper, line_colour, 0.16);
  if (contours && !blank) {
    vec3 gaps = -log(odds.x) - log(vec3(3.0, 9.0, 99.0));  // to 0.75, 0.9 and 0.99
    float gap = min(abs(gaps.x), min(abs(gaps.y), abs(gaps.z)));
    float on_contour = coverage(distance_to_zero(gap, odds.yz / odds.x), 0.7 * line_width);
    region = mix(region, mix(colours[winner], line_colour, 0.3), 0.6 * on_contour);
  }
  colour = vec4(mix(region, line_colour, on_line), 1.0);
}
