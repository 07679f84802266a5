#include "stub/names.h"

#include "core/text.h"

#include <algorithm>

namespace opwright::stub {
namespace {

constexpr std::string_view reservedWords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t "
    "char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr "
    "constinit continue decltype default delete do double dynamic_cast else enum explicit export "
    "extern false float for friend goto if inline int long mutable namespace new noexcept not "
    "not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires "
    "return short signed sizeof static static_assert static_cast struct switch template this "
    "thread_local throw true try typedef typeid typename union unsigned using virtual void "
    "volatile wchar_t while xor xor_eq __aicore__ __asm__ __attribute__ __global__ __gm__ "
    "__restrict__ block_idx main";

/// The built-in types, with the words of each in alphabetical order.
constexpr std::string_view builtInTypes =
    "bool,char,char signed,char unsigned,char8_t,char16_t,char32_t,double,double long,float,int,"
    "int long,int long long,int long long signed,int long long unsigned,int long signed,"
    "int long unsigned,int short,int short signed,int short unsigned,int signed,int unsigned,long,"
    "long long,long long signed,long long unsigned,long signed,long unsigned,short,short signed,"
    "short unsigned,signed,unsigned,void,wchar_t";

bool isListed(std::string_view list, char separator, std::string_view word)
{
    const std::vector<std::string_view> words = split(list, separator);
    return std::ranges::find(words, word) != words.end();
}

bool isQualifiedName(std::string_view text)
{
    if (text.starts_with("::"))
        text.remove_prefix(2);
    for (;;) {
        const std::size_t end = text.find("::");
        if (!isIdentifier(text.substr(0, end)) || isReserved(text.substr(0, end)))
            return false;
        if (end == std::string_view::npos)
            return true;
        text.remove_prefix(end + 2);
    }
}

/// `text` without its template arguments, if those are balanced and made of names and numbers.
std::optional<std::string> withoutTemplateArguments(std::string_view text)
{
    std::string outside;
    int depth = 0;
    for (const char character : text) {
        if (character == '<' && (outside.empty() || isListed(builtInTypes, ',', trimmed(outside))))
            return std::nullopt;
        if (character == '<')
            ++depth;
        else if (depth == 0)
            outside += character;
        else if (character == '>')
            --depth;
        else if (!isNameCharacter(character)
                 && std::string_view(" ,:").find(character) == std::string_view::npos)
            return std::nullopt;
    }
    return depth == 0 ? std::optional(outside) : std::nullopt;
}

} // namespace

std::span<const std::string> elementTypes()
{
    static const std::vector<std::string> types{
        "uint8_t", "int8_t", "uint16_t", "int16_t",    "uint32_t", "int32_t", "uint64_t",
        "int64_t", "half",   "float",    "bfloat16_t", "double",   "bool"};
    return types;
}

bool isIdentifier(std::string_view text)
{
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isNameCharacter);
}

bool isReserved(std::string_view name)
{
    return isListed(reservedWords, ' ', name);
}

bool isKnownType(std::string_view name)
{
    return std::ranges::find(elementTypes(), name) != elementTypes().end()
        || isListed(builtInTypes, ',', name) || isListed("float16_t int4b_t size_t", ' ', name);
}

bool isTypeName(std::string_view text)
{
    const std::optional<std::string> plain = withoutTemplateArguments(text);
    if (!plain)
        return false;
    std::vector<std::string> words;
    for (const std::string_view word : split(*plain, ' ')) {
        if (!word.empty() && word != "const" && word != "volatile")
            words.emplace_back(word);
    }
    if (words.size() == 2 && isListed("class enum struct union", ' ', words.front()))
        return isQualifiedName(words.back());
    if (words.size() == 1 && isQualifiedName(words.front()))
        return true;
    std::ranges::sort(words);
    return isListed(builtInTypes, ',', joined(words, " "));
}

} // namespace opwright::stub
