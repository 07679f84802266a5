#pragma once

#include "layout/library.h"

#include <set>
#include <span>

namespace opwright::header {

/// Where the generated text has something of the source.
struct Origin
{
    Range generated;
    layout::StructPtr owner;
    /// Null for the line that opens the struct.
    const layout::Field* field = nullptr;
};

struct GeneratedHeader
{
    /// With errors it is only a preview, which no compiler would take.
    std::string text;
    std::vector<Origin> origins;
    std::size_t structs = 0;
    std::size_t headers = 0;
    /// The files whose structs it was made from.
    std::set<std::string> sources;
    Diagnostics diagnostics;
};

/// The packed definitions of the macro structs among `structs`: each once, and after the
/// structs that it holds.
GeneratedHeader generate(std::span<const layout::StructPtr> structs);

inline constexpr std::string_view defaultPattern = "*tilingdata.h";

/// The same for the files below `folder` whose names match one of the shell `patterns`. It is an
/// error among the diagnostics if none does.
Result<GeneratedHeader> generateFor(const std::string& folder,
                                    const std::vector<std::string>& patterns,
                                    layout::ReadOptions options = {});

/// Makes the folder of `path` and writes the header there, unless that would replace one of its
/// sources, or a header that has structs by one that has none.
Result<> save(const GeneratedHeader& header, const std::string& path);

} // namespace opwright::header
