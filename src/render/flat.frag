#version 100
precision highp float;
varying vec3 v_colour;
varying float v_grain;

void main() {
    // A little noise hides the bands in the sky's slow gradient.
    gl_FragColor = vec4(v_colour + fract(v_grain) * (1.0 / 255.0), 1.0);
}
