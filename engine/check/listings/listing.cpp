#include "check/listings/listing.h"

#include "core/text.h"

#include <map>

namespace opwright::check {

std::string usualDtypeWord(std::string_view word)
{
    static const std::map<std::string_view, std::string_view> synonyms{
        {"float", "float32"}, {"bf16", "bfloat16"}, {"float64", "double"}};
    const auto known = synonyms.find(word);
    return std::string(known == synonyms.end() ? word : known->second);
}

std::string usualAttributeType(std::string_view word)
{
    static const std::map<std::string_view, std::string_view> synonyms{
        {"bool", "bool"},
        {"int", "int"},
        {"int32", "int"},
        {"int64", "int"},
        {"uint32", "int"},
        {"uint64", "int"},
        {"type", "int"},
        {"float", "float"},
        {"float32", "float"},
        {"str", "str"},
        {"string", "str"},
        {"listbool", "listBool"},
        {"listint", "listInt"},
        {"listtype", "listInt"},
        {"listfloat", "listFloat"},
        {"listlistint", "listListInt"}};
    std::string letters = lowered(word);
    std::erase(letters, '_');
    const auto known = synonyms.find(letters);
    return std::string(known == synonyms.end() ? word : known->second);
}

} // namespace opwright::check
