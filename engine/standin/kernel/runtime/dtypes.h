#pragma once

#include "../instructions.h"

// Which dtypes an instruction takes. Each of these notes what the instruction is known to lack on
// the job's chip.
namespace standin::device {

void requireDtype(Operation operation, Element element);
/// For the instructions that take only half and float, before the 950.
void requireReal(Element element);
/// For those that only move elements of 16 and 32 bits.
void requireMovable(Element element);
void requireComparable(Element element, Comparison comparison);
void requireCast(Element from, Element to);

} // namespace standin::device
