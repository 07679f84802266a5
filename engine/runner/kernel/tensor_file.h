#pragma once

#include "tiling/request.h"

// The `.npy` and raw files that a case names.
namespace opwright::runner {

/// Where the elements of a file begin, and what they are.
struct TensorFile
{
    std::int64_t offset = 0;
    Dtype dtype = Dtype::Float32;
};

/// Nothing where the size is negative or does not fit 63 bits.
std::optional<std::int64_t> bytesOf(const Shape& shape, Dtype dtype);

/// Checks that the file at `path` holds `tensor`. With `anyNumbers`, a `.npy` file may have another
/// dtype, as an expected result that NumPy computed more precisely does.
Result<TensorFile> inspectTensorFile(const std::string& path, const tiling::Tensor& tensor,
                                     bool anyNumbers);
/// What comes before the elements in a file of that name.
std::string tensorFileHeader(std::string_view path, const tiling::Tensor& tensor);

} // namespace opwright::runner
