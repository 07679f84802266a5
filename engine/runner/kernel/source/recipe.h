#pragma once

#include "build/build.h"
#include "cpp/preprocessor.h"
#include "runner/kernel/ports.h"
#include "runner/kernel/source/tiling_structs.h"
#include "tree/includes.h"

namespace opwright::runner {

inline constexpr std::uint32_t ascend950Architecture = 3510;

build::Standins kernelStandins(const SocFamily& family);

/// How to build a kernel for one tiling key and one set of dtypes.
struct Recipe
{
    build::BuildSpec spec;
    /// Why there is nothing to build: `kernel-not-run` or `no-kernel-for-key`.
    std::optional<Diagnostic> refusal;
    /// The entry's name, for findings that have no line of their own.
    RelatedPlace entry;
    bool autoSync = true;
    /// The user's files that were read.
    std::vector<std::string> files;
};

/// An operator's kernel for one family of chips. It only reads, and is safe between threads.
class KernelSource
{
public:
    /// `hostSpec` has the tree's settings and the user's options, and `host` was built from it.
    KernelSource(std::string file, Definition definition, const SocFamily& family,
                 const build::BuildSpec& hostSpec, const build::Build& host);

    /// Fails where the cache cannot be written.
    Result<Recipe> recipeFor(const std::vector<BoundPort>& ports, std::uint64_t key,
                             const Progress& progress) const;

private:
    /// The kernel as the compiler will read it.
    struct Scan
    {
        cpp::Unit unit;
        std::vector<std::string> defines;
        /// The includes that only the vendor's flattened tree has, and the files that they mean.
        std::map<std::string, std::string> located;
    };

    Scan scan(std::vector<std::string> defines, std::uint64_t key, const Progress& progress) const;
    Result<build::BuildSpec> specFor(const Scan& scan, std::string glue) const;

    std::string m_file;
    Definition m_definition;
    build::BuildSpec m_spec;
    MacroStructs m_structs;
    bool m_autoSync;
    mutable cpp::FileCache m_files;
    mutable tree::IncludeSearch m_includes;
};

} // namespace opwright::runner
