#pragma once

#include "../instructions.h"

// Which dtypes an instruction takes. Only those of the 910B are known: on it each of these notes
// what the instruction lacks, and on other chips nothing.
namespace standin::device {

void requireDtype(Operation operation, Element element);
/// For the instructions that only take half and float.
void requireReal(Element element);
/// For those that only move elements of 16 and 32 bits.
void requireMovable(Element element);
void requireComparable(Element element, Comparison comparison);
void requireCast(Element from, Element to);

} // namespace standin::device
