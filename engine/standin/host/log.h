#pragma once

#include "hooks.h"
#include "tensor.h"

#include <sstream>

namespace standin {

/// The parts of a structured complaint, which may be text or numbers.
template <class... Parts>
std::string complaint(const Parts&... parts)
{
    std::ostringstream text;
    ((text << "; " << parts), ...);
    return text.str();
}

} // namespace standin

namespace Ops::Base {

inline std::string ToString(ge::DataType dtype)
{
    return ge::TypeUtils::DataTypeToSerialString(dtype);
}
inline std::string ToString(ge::Format format)
{
    return ge::GetFormatName(format);
}
std::string ToString(const gert::Shape& shape);

/// The log of a case has one subject, so its lines do not repeat it.
template <class Subject>
const char* GetOpInfo(const Subject& /*subject*/)
{
    return "";
}
inline const char* GetSafeStr(const char* text)
{
    return text;
}

} // namespace Ops::Base

#define STANDIN_LOG(level, ...)                                                                    \
    do {                                                                                           \
        if (::standin::LogLevel::level >= ::standin::logThreshold)                                 \
            ::standin::log(::standin::LogLevel::level, __FILE__, __LINE__, __VA_ARGS__);           \
    } while (false)

#define OP_LOGD(subject, ...) STANDIN_LOG(Debug, "" __VA_ARGS__)
#define OP_LOGI(subject, ...) STANDIN_LOG(Info, "" __VA_ARGS__)
#define OP_LOGW(subject, ...) STANDIN_LOG(Warning, "" __VA_ARGS__)
#define OP_LOGE(subject, ...) STANDIN_LOG(Error, "" __VA_ARGS__)
#define OP_LOGE_WITHOUT_REPORT OP_LOGE
#define D_OP_LOGD OP_LOGD
#define D_OP_LOGI OP_LOGI
#define D_OP_LOGW OP_LOGW
#define D_OP_LOGE OP_LOGE
// These repeat a logged error to the framework.
#define REPORT_INNER_ERR_MSG(...) static_cast<void>(0)
#define REPORT_PREDEFINED_ERR_MSG(...) static_cast<void>(0)

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

#define OP_CHECK_IF(condition, report, leave)                                                      \
    do {                                                                                           \
        if (condition) {                                                                           \
            report;                                                                                \
            leave;                                                                                 \
        }                                                                                          \
    } while (false)
#define OP_CHECK_NULL_WITH_CONTEXT(context, pointer)                                               \
    OP_CHECK_IF((pointer) == nullptr, OP_LOGE(context, "%s is null", #pointer),                    \
                return ge::GRAPH_FAILED)

// Each takes a subject, a parameter, what it was, and what it should be or why.
#define STANDIN_INVALID(what, subject, ...)                                                        \
    OP_LOGE(subject, "invalid " what "%s", ::standin::complaint(__VA_ARGS__).c_str())
#define OP_LOGE_FOR_INVALID_ARGUMENT_WITH_REASON(...) STANDIN_INVALID("argument", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_CONFIG(...) STANDIN_INVALID("config", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_CONFIG_WITH_REASON(...) STANDIN_INVALID("config", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPE(...) STANDIN_INVALID("dtype", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPE_WITH_REASON(...) STANDIN_INVALID("dtype", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPES_WITH_REASON(...) STANDIN_INVALID("dtype", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT(...) STANDIN_INVALID("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT_WITH_REASON(...) STANDIN_INVALID("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMATS_WITH_REASON(...) STANDIN_INVALID("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE(...) STANDIN_INVALID("length", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE_WITH_REASON(...) STANDIN_INVALID("length", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPE(...) STANDIN_INVALID("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPE_WITH_REASON(...) STANDIN_INVALID("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPES_WITH_REASON(...) STANDIN_INVALID("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM(...) STANDIN_INVALID("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM_WITH_REASON(...) STANDIN_INVALID("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIMS_WITH_REASON(...) STANDIN_INVALID("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE(...) STANDIN_INVALID("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE_WITH_REASON(...) STANDIN_INVALID("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZES_WITH_REASON(...) STANDIN_INVALID("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_STRIDE(...) STANDIN_INVALID("stride", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUM(...) STANDIN_INVALID("tensor count", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUMS_WITH_REASON(...) STANDIN_INVALID("tensor count", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE(...) STANDIN_INVALID("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE_WITH_REASON(...) STANDIN_INVALID("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUES_WITH_REASON(...) STANDIN_INVALID("value", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_ATTR(...) STANDIN_INVALID("attribute", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_ATTR_SIZE(...) STANDIN_INVALID("attribute size", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT(...) STANDIN_INVALID("input", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_DTYPE(...) STANDIN_INVALID("input dtype", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_FORMAT(...) STANDIN_INVALID("input format", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPE(...) STANDIN_INVALID("input shape", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPESIZE(...) STANDIN_INVALID("input size", __VA_ARGS__)
