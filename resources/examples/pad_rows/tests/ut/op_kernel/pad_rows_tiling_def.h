// The kernel test's own copy of the tiling data. It is stale on purpose: the host has since
// gained `split` and widened `rowLength`.
#ifndef PAD_ROWS_TILING_DEF_H
#define PAD_ROWS_TILING_DEF_H

#include <cstdint>

#pragma pack(1)
struct PadRowsTilingData
{
    uint32_t rows = 0;
    uint32_t rowsPerCore = 0;
    uint32_t tailRows = 0;
    uint8_t mode = 0;
    uint32_t rowLength = 0;
    uint16_t padLeft = 0;
    uint16_t padRight = 0;
    float padValue = 0;
    int64_t shape[4] = {};
};
#pragma pack()

#endif
