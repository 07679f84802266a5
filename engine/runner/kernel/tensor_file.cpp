#include "runner/kernel/tensor_file.h"

#include "core/files.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

namespace opwright::runner {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";
constexpr std::size_t maxNpyHeaderBytes = 65536;

struct NpyType
{
    std::string_view code;
    Dtype dtype;
};

constexpr std::array<NpyType, 14> npyTypes{{{"f2", Dtype::Float16},
                                            {"f4", Dtype::Float32},
                                            {"f8", Dtype::Float64},
                                            {"i1", Dtype::Int8},
                                            {"i2", Dtype::Int16},
                                            {"i4", Dtype::Int32},
                                            {"i8", Dtype::Int64},
                                            {"u1", Dtype::UInt8},
                                            {"u2", Dtype::UInt16},
                                            {"u4", Dtype::UInt32},
                                            {"u8", Dtype::UInt64},
                                            {"b1", Dtype::Bool},
                                            {"c8", Dtype::Complex64},
                                            {"c16", Dtype::Complex128}}};

bool isNpyName(std::string_view path)
{
    return lowered(path).ends_with(".npy");
}

/// Empty for a dtype that NumPy lacks.
std::string_view npyCodeOf(Dtype dtype)
{
    const auto found = std::ranges::find(npyTypes, dtype, &NpyType::dtype);
    return found != npyTypes.end() ? found->code : "";
}

/// A dtype that NumPy lacks is saved as its bits: as unsigned integers, or as plain bytes.
std::optional<Dtype> dtypeOfCode(std::string_view code, Dtype wanted)
{
    if (npyCodeOf(wanted).empty() && (code.starts_with('u') || code.starts_with('V'))
        && parseInteger(code.substr(1)) == std::max(dtypeBits(wanted) / 8, 1U))
        return wanted;
    const auto found = std::ranges::find(npyTypes, code, &NpyType::code);
    return found != npyTypes.end() ? std::optional(found->dtype) : std::nullopt;
}

/// What follows `'key':` in the header's dictionary.
std::string_view valueAfter(std::string_view header, std::string_view key)
{
    const std::size_t colon = header.find(':', header.find(key));
    return colon == header.npos ? std::string_view() : trimmed(header.substr(colon + 1));
}

struct NpyHeader
{
    std::int64_t bytes = 0;
    /// With its mark of byte order, as in "<f4".
    std::string type;
    bool byColumns = false;
    Shape shape;
};

std::optional<NpyHeader> readNpyHeader(const std::string& path)
{
    std::string start(maxNpyHeaderBytes, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), static_cast<std::streamsize>(start.size()));
    start.resize(static_cast<std::size_t>(file.gcount()));
    if (start.size() < 12 || !start.starts_with(npyMagic))
        return std::nullopt;
    const std::size_t first = start[6] == 1 ? 10 : 12;
    std::size_t length = 0;
    for (std::size_t at = first; at-- > 8;)
        length = length * 256 + static_cast<unsigned char>(start[at]);
    const std::string_view text = std::string_view(start).substr(first, length);
    const std::vector<std::string_view> type = wordsOf(valueAfter(text, "descr"), "'\"");
    const std::string_view shape = valueAfter(text, "shape");
    if (text.size() != length || type.empty() || !shape.starts_with('('))
        return std::nullopt;
    NpyHeader header{static_cast<std::int64_t>(first + length), std::string(type.front()),
                     valueAfter(text, "fortran_order").starts_with("True")};
    for (const std::string_view extent : wordsOf(shape.substr(0, shape.find(')')), "(, L"))
        header.shape.push_back(parseInteger(extent).value_or(-1));
    return header;
}

bool isComplex(Dtype dtype)
{
    return dtype == Dtype::Complex32 || dtype == Dtype::Complex64 || dtype == Dtype::Complex128;
}

Shape withoutOnes(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

Result<TensorFile> inspectNpy(const std::string& path, const tiling::Tensor& tensor,
                              bool anyNumbers)
{
    const std::optional<NpyHeader> header = readNpyHeader(path);
    if (!header)
        return inputError(Message::tr("{} is not a file that numpy.save wrote", path));
    const std::optional<Dtype> dtype = dtypeOfCode(header->type.substr(1), tensor.dtype);
    if (!dtype || header->type.starts_with('>'))
        return inputError(Message::tr("{} has the NumPy type '{}'; save it as little-endian {}",
                                      path, abridged(header->type), dtypeName(tensor.dtype)));
    if (*dtype != tensor.dtype && (!anyNumbers || isComplex(*dtype) != isComplex(tensor.dtype)))
        return inputError(Message::tr("{} holds {}, but the case says {}", path, dtypeName(*dtype),
                                      dtypeName(tensor.dtype)));
    if (header->byColumns && withoutOnes(header->shape).size() > 1)
        return inputError(
            Message::tr("{} is in Fortran order; save numpy.ascontiguousarray of it", path));
    // A flat array is as good as a raw file.
    if (dtypeBits(*dtype) >= 8 && header->shape.size() > 1
        && withoutOnes(header->shape) != withoutOnes(tensor.shape))
        return inputError(Message::tr("{} has the shape {}, but the tensor has {}", path,
                                      shapeText(header->shape), shapeText(tensor.shape)));
    return TensorFile{header->bytes, *dtype};
}

} // namespace

std::optional<std::int64_t> bytesOf(const Shape& shape, Dtype dtype)
{
    const std::optional<std::int64_t> count = elementCount(shape);
    const std::optional<std::int64_t> bits =
        count ? checkedProduct(*count, dtypeBits(dtype)) : std::nullopt;
    return bits ? std::optional(ceilDiv(*bits, 8)) : std::nullopt;
}

Result<TensorFile> inspectTensorFile(const std::string& path, const tiling::Tensor& tensor,
                                     bool anyNumbers)
{
    std::error_code error;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(path, error));
    if (error || !std::ifstream(path))
        return ioError(
            Message::tr("cannot read {}: {}", path, systemError(error ? error.value() : errno)));
    Result<TensorFile> file =
        isNpyName(path) ? inspectNpy(path, tensor, anyNumbers) : TensorFile{0, tensor.dtype};
    if (!file)
        return file;
    if (const std::int64_t needed = bytesOf(tensor.shape, file->dtype).value_or(0);
        size - file->offset != needed)
        return inputError(Message::tr("{} has {} bytes of elements, but {} of {} takes {}", path,
                                      size - file->offset, shapeText(tensor.shape),
                                      dtypeName(file->dtype), needed));
    return file;
}

std::string tensorFileHeader(std::string_view path, const tiling::Tensor& tensor)
{
    if (!isNpyName(path))
        return {};
    const unsigned bits = dtypeBits(tensor.dtype);
    const std::string_view known = npyCodeOf(tensor.dtype);
    const std::string code = known.empty() ? formatted("u{}", (bits + 7) / 8) : std::string(known);
    std::string extents;
    for (const std::int64_t extent :
         bits < 8 ? Shape{bytesOf(tensor.shape, tensor.dtype).value_or(0)} : tensor.shape)
        extents += formatted("{}, ", extent);
    std::string text = formatted("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}), }}",
                                 bits <= 8 ? '|' : '<', code, extents);
    // With the 10 bytes before it, the header fills a multiple of 64.
    text.resize((text.size() + 11 + 63) / 64 * 64 - 11, ' ');
    text += '\n';
    return std::string(npyMagic) + '\x01' + '\0' + static_cast<char>(text.size() % 256)
        + static_cast<char>(text.size() / 256) + text;
}

} // namespace opwright::runner
