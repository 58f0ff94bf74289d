#version 100
attribute vec2 position;
attribute vec4 colour;
uniform vec2 to_clip;
varying vec3 v_colour;
varying float v_grain;

void main() {
    gl_Position = vec4(position * to_clip + vec2(-1.0, 1.0), 0.0, 1.0);
    // The grain adds half a step on average.
    v_colour = (colour.rgb - 0.5) / 255.0;
    // Irrational steps, so that the fraction never repeats from one pixel to the next.
    v_grain = dot(position, vec2(0.7548777, 0.5698403));
}
