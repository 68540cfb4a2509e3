// The size of a card in a card display. PlainQuads.cpp has the same values.

// A display card fills the width of a seat, and covers what shows of a person over the row in front.
const vec2 displayMetres = vec2(0.49, 0.78);
// From the head line to the top of a raised display card, in metres.
const float displayReach = 0.55;
