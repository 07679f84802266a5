#pragma once

#include "types.h"

// Sizes and bit patterns that kernels and the vendor's library take from the SDK's own headers.
namespace AscendC {

constexpr int32_t ONE_BYTE_BIT_SIZE = 8;
constexpr int32_t HALF_FACTOR = 2;
constexpr uint8_t B16_BYTE_SIZE = 2;
constexpr uint8_t B32_BYTE_SIZE = 4;

constexpr uint32_t ONE_BLOCK_SIZE = device::blockBytes;
constexpr int32_t DEFAULT_C0_SIZE = device::blockBytes;
constexpr uint8_t B16_DATA_NUM_PER_BLOCK = device::blockBytes / 2;
constexpr uint8_t B32_DATA_NUM_PER_BLOCK = device::blockBytes / 4;
constexpr uint32_t ONE_BLK_HALF_NUM = B16_DATA_NUM_PER_BLOCK;
constexpr uint32_t ONE_BLK_FLOAT_NUM = B32_DATA_NUM_PER_BLOCK;
constexpr int32_t MIN_BLOCK_LEN = 1;

constexpr int32_t DEFAULT_BLOCK_SIZE = device::repeatBytes;
constexpr int32_t B16_DATA_NUM_PER_REPEAT = device::repeatBytes / 2;
constexpr int32_t B32_DATA_NUM_PER_REPEAT = device::repeatBytes / 4;
constexpr uint32_t HALF_REPEAT_SIZE = B16_DATA_NUM_PER_REPEAT;
constexpr uint32_t FLOAT_REPEAT_SIZE = B32_DATA_NUM_PER_REPEAT;
constexpr uint32_t ONE_REPEAT_HALF_SIZE = B16_DATA_NUM_PER_REPEAT;
constexpr uint32_t ONE_REPEAT_FLOAT_SIZE = B32_DATA_NUM_PER_REPEAT;
constexpr uint32_t VECTOR_REG_WIDTH_2XVL = 2 * device::repeatBytes;
constexpr uint8_t HALF_DEFAULT_REPEAT_STRIDE = DEFAULT_REPEAT_STRIDE / 2;
constexpr uint8_t ONE_FOURTH_DEFAULT_REPEAT_STRIDE = DEFAULT_REPEAT_STRIDE / 4;
constexpr uint32_t MAX_REPEAT_HALF_SIZE = MAX_REPEAT_TIMES * HALF_REPEAT_SIZE;
constexpr uint32_t MAX_REPEAT_FLOAT_SIZE = MAX_REPEAT_TIMES * FLOAT_REPEAT_SIZE;
constexpr uint32_t BRCB_BROADCAST_NUMBER = 8;
constexpr uint32_t BRCB_MAX_REPEAT_SIZE = MAX_REPEAT_TIMES * BRCB_BROADCAST_NUMBER;
constexpr uint64_t FULL_MASK = ~uint64_t{0};

constexpr uint32_t F32_INF = 0x7F800000;
constexpr uint32_t F32_NEG_INF = 0xFF800000;
constexpr uint32_t F32_NAN = 0x7FC00000;

} // namespace AscendC
