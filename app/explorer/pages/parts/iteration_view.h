#pragma once

#include "app/explorer/model/analysis.h"

namespace ligar {

/// What sets the view apart from the best certified iteration, in a few words. Empty if nothing.
QString viewNote(const Analysis::View& view);

/// Gives a figure with data the view's standing, and says what it was made from.
void label(Figure& figure, const Analysis::View& view, const Inputs& inputs);

/// The total degree of each iteration, the room that its error domain left, and a cursor.
Figure iterationFigure(const Budget& budget, std::size_t viewed, const Network& network);

}  // namespace ligar
