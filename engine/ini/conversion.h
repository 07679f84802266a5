#pragma once

#include "core/diagnostic.h"
#include "ini/config.h"

namespace opwright::ini {

struct ConversionOptions
{
    /// Without it the files' content decides, and AICPU where that is unclear.
    std::optional<Dialect> dialect;
    /// Keeps operators with `opInfo.custom` among the others, as the vendor's `-c` does.
    bool mergeCustom = false;
    /// Keeps the `kernelSrc` keys of AI Core files, as some of the vendor's scripts do.
    bool keepKernelSource = false;
};

struct Catalogue
{
    std::string json;
    std::size_t operators = 0;
};

struct Conversion
{
    Dialect dialect = Dialect::Aicpu;
    /// Errors, warnings and notes about the JSON. With an error, the catalogues are empty.
    Diagnostics diagnostics;
    Catalogue main;
    /// Present where the vendor's script writes a `_custom` file, even an empty one.
    std::optional<Catalogue> custom;
};

/// Merges op-info files into the vendor's JSON; of two operators with one name the later wins.
Result<Conversion> convert(std::span<const Source> sources, ConfigFinder& configs,
                           const ConversionOptions& options = {});

struct WrittenCatalogue
{
    std::string path;
    std::size_t operators = 0;
};

/// Fails, with their number, where there are errors.
Result<> requireConvertible(const Diagnostics& diagnostics);
/// Writes all files or none, with the vendor's names and modes. Refuses a conversion with errors.
Result<std::vector<WrittenCatalogue>> writeConversion(const Conversion& conversion,
                                                      const std::string& path);

/// The same path with the suffix `.json`.
std::string jsonPathBeside(const std::string& iniPath);
/// Where the vendor's script for `dialect` writes when it is not told.
std::string defaultJsonPath(Dialect dialect, const std::string& lastIniPath);

} // namespace opwright::ini
