#pragma once

#include "core/format.h"
#include "layout/library.h"

namespace opwright::test {

/// The struct `name` of a header that is on no disk.
inline layout::StructPtr structIn(const std::string& text, const std::string& name = "T")
{
    return layout::Library({}).find(makeSource("/nowhere/t_tiling.h", text), name).value();
}

/// As in "16/8 a:0:4 b:8:8", with "?" for what is unknown.
inline std::string layoutText(const layout::Struct& target, layout::Rule rule)
{
    std::string line = target.complete()
        ? formatted("{}/{}", *target.extent[rule].size, target.extent[rule].align)
        : "?";
    for (const layout::Field& field : target.fields)
        line += formatted(" {}:{}:{}", field.name, layout::knownText(field.extent[rule].offset),
                          layout::knownText(field.extent[rule].size));
    return line;
}

} // namespace opwright::test
