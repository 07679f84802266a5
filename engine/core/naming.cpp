#include "core/naming.h"

#include "core/text.h"

namespace opwright {

std::string inSnakeCase(std::string_view name)
{
    std::string result;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z' && !result.empty() && result.back() >= 'a')
            result += '_';
        result += c;
    }
    return lowered(result);
}

std::string inCamelCase(std::string_view snakeCase)
{
    std::string name;
    for (const std::string_view word : split(snakeCase, '_')) {
        name += word;
        if (!word.empty() && word.front() >= 'a' && word.front() <= 'z')
            name[name.size() - word.size()] = static_cast<char>(word.front() - 'a' + 'A');
    }
    return name;
}

} // namespace opwright
