#pragma once

// "kernel_operator.h" brings all of the vendor's library with it, and kernels have come to use its
// private constants. A kernel that fails for want of one gets them on a second try.
namespace AscendC {

constexpr unsigned TWO = 2;
constexpr unsigned THREE = 3;
constexpr unsigned FOUR = 4;

} // namespace AscendC
