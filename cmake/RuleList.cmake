# "some_name" as "someName".
function(opwright_camel_case result text)
    while(text MATCHES "_(.)")
        string(TOUPPER ${CMAKE_MATCH_1} letter)
        string(REPLACE ${CMAKE_MATCH_0} ${letter} text ${text})
    endwhile()
    set(${result} ${text} PARENT_SCOPE)
endfunction()

# Writes `output`, which lists the rules in the `rules` folders below the current folder:
#
# - PART/rules/some_name.h defines the Rule `rules::someName`, named "some-name".
# - Where PART/check_list.h declares `Check` and `listedChecks()`, PART/rules/some_name.cpp defines
#   `someNameCheck`. Unless it has a header as above, its member `rule` is the Rule.
function(opwright_list_rules output)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    set(check_lists ${paths})
    list(FILTER check_lists INCLUDE REGEX "^[^/]+/check_list\\.h$")
    list(FILTER paths INCLUDE REGEX "/rules/[^/]+$")

    foreach(path IN LISTS paths)
        string(REGEX MATCH "^[^/]+" part ${path})
        cmake_path(GET path STEM stem)
        cmake_path(REPLACE_EXTENSION path .h OUTPUT_VARIABLE header)
        opwright_camel_case(symbol ${stem})
        if(path STREQUAL header)
            string(REPLACE _ - name ${stem})
            string(APPEND includes "#include \"${path}\"\n")
            string(APPEND body "static_assert(rules::${symbol}.name == \"${name}\");\n")
            string(APPEND rules "        {&rules::${symbol}, \"${part}\"},\n")
        elseif("${part}/check_list.h" IN_LIST check_lists)
            string(APPEND body "namespace ${part} { extern const Check ${symbol}Check; }\n")
            string(APPEND checks_of_${part} "        &${symbol}Check,\n")
            if(NOT header IN_LIST paths)
                string(APPEND rules "        {&${part}::${symbol}Check.rule, \"${part}\"},\n")
            endif()
        endif()
    endforeach()

    foreach(path IN LISTS check_lists)
        cmake_path(GET path PARENT_PATH part)
        string(APPEND includes "#include \"${path}\"\n")
        string(APPEND body "
std::span<const ${part}::Check* const> ${part}::listedChecks()
{
    static constexpr const Check* list[] = {
${checks_of_${part}}    };
    return list;
}
")
    endforeach()

    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "core/rule_list.h"

@includes@
namespace opwright {

@body@
std::span<const ListedRule> allRules()
{
    static constexpr ListedRule list[] = {
@rules@    };
    return list;
}

} // namespace opwright
]])
endfunction()
