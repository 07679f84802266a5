#pragma once

#include "../instructions.h"

// Elements as numbers. `index` counts elements from `bytes`, and a `long double` holds any exactly.
namespace standin::device {

long double loadNumber(Element element, const uint8_t* bytes, int64_t index = 0);
/// An integer saturates.
void storeNumber(Element element, uint8_t* bytes, int64_t index, long double value,
                 Rounding rounding = Rounding::Even);

/// Gives `count` reals as floats: in `room`, or where they are.
const float* loadFloats(Element element, const uint8_t* bytes, int64_t count, float* room);
void storeFloats(Element element, uint8_t* bytes, int64_t count, const float* values);

int64_t loadInteger(Element element, const uint8_t* bytes, int64_t index);
/// It wraps.
void storeInteger(Element element, uint8_t* bytes, int64_t index, int64_t value);

} // namespace standin::device
