#include "runner/constants.h"

#include "core/text.h"
#include "layout/bytes/value.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// A dtype that is no plain number is given as its bytes.
layout::Scalar scalarOf(Dtype dtype)
{
    using layout::Encoding;
    const auto size = static_cast<std::uint8_t>(dtypeBits(dtype) / 8);
    switch (dtype) {
    case Dtype::Int8:
    case Dtype::Int16:
    case Dtype::Int32:
    case Dtype::Int64: return {Encoding::Signed, size};
    case Dtype::UInt16:
    case Dtype::UInt32:
    case Dtype::UInt64: return {Encoding::Unsigned, size};
    case Dtype::Float16:
    case Dtype::Float32:
    case Dtype::Float64: return {Encoding::Float, size};
    case Dtype::BFloat16: return {Encoding::BFloat, size};
    default: return {Encoding::Unsigned, 1};
    }
}

} // namespace

Result<Tensor> withConstant(Tensor tensor, std::string_view text)
{
    std::string bytes;
    for (const std::string_view word : wordsOf(text, " ,[]")) {
        const Result<std::string> element = layout::scalarBytes(scalarOf(tensor.dtype), word);
        if (!element)
            return Failure(element.error());
        bytes += *element;
    }
    tensor.constBytes.reset();
    if (bytes.empty())
        return tensor;
    const std::int64_t elements = std::ssize(bytes) * 8 / dtypeBits(tensor.dtype);
    if (elementCount(tensor.shape) != elements)
        tensor.shape = {elements};
    tensor.constBytes = std::move(bytes);
    return tensor;
}

Tensor filledConstant(Tensor tensor, std::string_view number)
{
    constexpr std::int64_t maxElements = 4096;
    const std::int64_t elements =
        std::clamp<std::int64_t>(elementCount(tensor.shape).value_or(1), 1, maxElements);
    std::string text;
    for (std::int64_t index = 0;
         index < ceilDiv(elements * dtypeBits(tensor.dtype), scalarOf(tensor.dtype).size * 8);
         ++index)
        text.append(number).push_back(' ');
    return withConstant(tensor, text).value_or(tensor);
}

std::string constantText(const Tensor& tensor)
{
    const layout::Scalar scalar = scalarOf(tensor.dtype);
    const std::string bytes = tensor.constBytes.value_or("");
    std::vector<std::string> numbers;
    for (std::string_view rest = bytes; rest.size() >= scalar.size; rest.remove_prefix(scalar.size))
        numbers.push_back(layout::numberText(layout::readScalar(scalar, rest)));
    return joined(numbers, ", ");
}

} // namespace opwright::runner
