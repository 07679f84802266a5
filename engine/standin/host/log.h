#pragma once

#include "error_report.h"
#include "export.h"
#include "hooks.h"
#include "system_log.h"
#include "tensor.h"

#include <unistd.h>

#include <cinttypes>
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

constexpr int32_t OP_MODULE_ID = OP;

namespace Ops::Base {

std::string ToString(ge::DataType dtype);
std::string ToString(ge::Format format);
std::string ToString(const gert::Shape& shape);
std::string ToString(const std::vector<const gert::Shape*>& shapes);

inline const std::string& GetOpInfo(const std::string& name)
{
    return name; // NOLINT(bugprone-return-const-ref-from-parameter): as the vendor declares it
}
inline const char* GetOpInfo(const char* name)
{
    return name != nullptr ? name : "nil";
}
template <class Context, class = decltype(&Context::GetNodeType)>
std::string GetOpInfo(const Context* context)
{
    return context != nullptr ? std::string(context->GetNodeType()) + ':' + context->GetNodeName()
                              : "nil:nil";
}
inline const char* GetSafeStr(const char* text)
{
    return text;
}
inline const char* GetSafeStr(const std::string& text)
{
    return text.c_str();
}
inline uint64_t GetTid()
{
    return static_cast<uint64_t>(getpid());
}

} // namespace Ops::Base

// The log of a case has one subject, so its lines do not repeat it. It is evaluated all the same.
#define STANDIN_LOG(level, subject, ...)                                                           \
    do {                                                                                           \
        if (::standin::LogLevel::level >= ::standin::logThreshold) {                               \
            static_cast<void>(subject);                                                            \
            ::standin::log(::standin::LogLevel::level, __FILE__, __LINE__, __VA_ARGS__);           \
        }                                                                                          \
    } while (false)

#define OP_LOGD(subject, ...) STANDIN_LOG(Debug, subject, "" __VA_ARGS__)
#define OP_LOGI(subject, ...) STANDIN_LOG(Info, subject, "" __VA_ARGS__)
#define OP_LOGW(subject, ...) STANDIN_LOG(Warning, subject, "" __VA_ARGS__)
#define OP_LOGE(subject, ...)                                                                      \
    do {                                                                                           \
        static_cast<void>(subject);                                                                \
        ::standin::logError(__FILE__, __LINE__, "" __VA_ARGS__);                                   \
    } while (false)
#define OP_LOGE_WITHOUT_REPORT OP_LOGE
#define OP_LOGE_LIBOPAPI_REPORT OP_LOGE
#define D_OP_LOGD OP_LOGD
#define D_OP_LOGI OP_LOGI
#define D_OP_LOGW OP_LOGW
#define D_OP_LOGE OP_LOGE

#ifndef OP_SUBMOD_NAME
#define OP_SUBMOD_NAME "OPS_BASE"
#endif
#define OpLogSub(module, level, subject, ...)                                                      \
    do {                                                                                           \
        if (CheckLogLevel(module, level) == 1) {                                                   \
            static_cast<void>(subject);                                                            \
            DlogRecord(module, level, "" __VA_ARGS__);                                             \
        }                                                                                          \
    } while (false)
#define OpLogErrSub OpLogSub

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
#define OP_LOGE_FOR_INVALID_CONFIGS_WITH_REASON(...) STANDIN_INVALID("config", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_GRAPH_NODE(...) STANDIN_INVALID("node", __VA_ARGS__)
#define OP_LOGE_FOR_FILE_OPEN(...) STANDIN_INVALID("file", __VA_ARGS__)
#define OP_LOGE_FOR_FILE_PARSE(...) STANDIN_INVALID("file", __VA_ARGS__)
#define OP_LOGE_FOR_FILE_PATH(...) STANDIN_INVALID("file", __VA_ARGS__)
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
