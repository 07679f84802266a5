#include "standin/host/log.h"

#include <cstdarg>
#include <cstdio>

namespace standin {
namespace {

/// Without a `file` the text names its own place.
void logFormatted(LogLevel level, const char* file, int line, const char* format, va_list arguments)
{
    char text[4096];
    std::vsnprintf(text, sizeof text, format, arguments);
    if (level < logThreshold)
        return;
    if (file != nullptr)
        log(level, file, line, "%s", text);
    else
        std::printf("%s%s\n", level == LogLevel::Error ? "error: " : "", text);
}

LogLevel levelOf(int32_t number)
{
    return number >= DLOG_DEBUG && number <= DLOG_ERROR ? static_cast<LogLevel>(number)
                                                        : LogLevel::Info;
}

} // namespace

void logError(const char* file, int line, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    logFormatted(LogLevel::Error, file, line, format, arguments);
    va_end(arguments);
}

void logPredefinedError(const char* file, int line, const char* code,
                        const std::vector<const char*>& keys,
                        const std::vector<const char*>& values)
{
    std::string text = code;
    for (size_t index = 0; index < std::min(keys.size(), values.size()); ++index)
        text += complaint(keys[index]) + ": " + Ops::Base::GetOpInfo(values[index]);
    logError(file, line, "%s", text.c_str());
}

} // namespace standin

int32_t CheckLogLevel(int32_t /*module*/, int32_t level)
{
    return level == DLOG_ERROR || standin::levelOf(level) >= standin::logThreshold ? 1 : 0;
}

int32_t AlogCheckDebugLevel(uint32_t /*module*/, int32_t level)
{
    return CheckLogLevel(OP, level);
}

int32_t dlog_getlevel(int32_t /*module*/, int32_t* events)
{
    if (events != nullptr)
        *events = 0;
    return static_cast<int32_t>(std::min(standin::logThreshold, standin::LogLevel::Error));
}

void DlogRecord(int32_t /*module*/, int32_t level, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    standin::logFormatted(standin::levelOf(level), nullptr, 0, format, arguments);
    va_end(arguments);
}

int32_t AlogRecord(uint32_t /*module*/, uint32_t /*type*/, int32_t level, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    standin::logFormatted(standin::levelOf(level), nullptr, 0, format, arguments);
    va_end(arguments);
    return 0;
}

namespace Ops::Base {

std::string ToString(ge::DataType dtype)
{
    return ge::TypeUtils::DataTypeToSerialString(dtype);
}

std::string ToString(ge::Format format)
{
    return ge::TypeUtils::FormatToSerialString(format);
}

std::string ToString(const gert::Shape& shape)
{
    std::string text = "[";
    for (size_t axis = 0; axis < shape.GetDimNum(); ++axis)
        text += (axis == 0 ? "" : ", ") + std::to_string(shape.GetDim(axis));
    return text + "]";
}

std::string ToString(const std::vector<const gert::Shape*>& shapes)
{
    std::string text;
    for (const gert::Shape* shape : shapes)
        text += (text.empty() ? "" : ", ") + ToString(*shape);
    return '[' + text + ']';
}

} // namespace Ops::Base
