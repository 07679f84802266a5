#pragma once

#include <cstdint>

// y = x + scale * bias, where x is rows by columns and bias has one value for each column.
struct AddBiasTilingData
{
    uint64_t rows;
    uint64_t columns;
    uint64_t rowsPerCore; // The last core takes what is left.
    uint32_t tileLength;  // Elements of one row that are in the UB at a time.
    float scale;
};
