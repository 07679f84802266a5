#pragma once

#include "core/diagnostic.h"
#include "core/progress.h"
#include "cpp/doubt.h"
#include "cpp/file_cache.h"

#include <functional>
#include <string>
#include <vector>

namespace opwright::cpp {

/// What becomes of a condition on a name that no `#define` or `#undef` has mentioned.
enum class UnknownMacros : std::uint8_t {
    AreUndefined, ///< As for a compiler.
    /// Every branch that may be live is kept, its tokens marked `uncertain`. Brackets need not
    /// balance then, since two branches may each open the same one.
    KeepBranches,
    /// As for the host's g++, whose own macros are known. What the real build may read otherwise,
    /// for another compiler's macro or an include that was not found, is in `Unit::doubts`.
    AreDoubted,
};

struct Include
{
    /// What stands between the quotes or angle brackets.
    std::string name;
    bool angled = false;
    Source source;
    Range range;
};

struct Options
{
    /// Searched in order, after the including file's own folder.
    std::vector<std::string> includeFolders;
    /// `NAME` or `NAME=VALUE`, as after `-D`.
    std::vector<std::string> defines;
    /// Macros whose `#define` is passed over, so that their uses stay visible.
    std::vector<std::string> keptMacros;
    UnknownMacros unknownMacros = UnknownMacros::AreUndefined;
    bool followIncludes = true;
    /// The last resort for an include that no folder has: its absolute path, or "".
    std::function<std::string(const Include&)> locateInclude;
    /// Includes that count as missing unless they lie beside the including file.
    std::function<bool(std::string_view name)> omitsInclude;
    Progress progress;
    /// Names that are known to be no macros, as after `-U`, unless `defines` has them.
    std::vector<std::string> undefines;
};

struct Pragma
{
    /// How many of the unit's tokens come before it.
    std::size_t position = 0;
    /// Those after `#pragma`.
    Tokens tokens;
    /// The unit's doubt in whose conditional it lies, and whether in a branch that was left out.
    std::optional<std::size_t> doubt;
    bool skipped = false;
};

/// A file with its includes, after preprocessing. It keeps alive all that its tokens point to.
struct Unit
{
    std::vector<Token> tokens;
    /// The main file, then the others in the order they were first entered.
    std::vector<SharedFile> files;
    /// Each name once. Standard headers are among them.
    std::vector<Include> missingIncludes;
    std::vector<Pragma> pragmas;
    std::vector<Doubt> doubts;
    /// The name of each `-D`, and of each `#define` outside a dead branch.
    std::vector<std::string_view> definedMacros;
    /// Errors (`cpp-limit`) mean that `tokens` stop early. Warnings are for unbalanced or
    /// malformed conditionals (`cpp-conditional`) and unreadable includes (`cpp-include`).
    Diagnostics diagnostics;
    /// Holds text that stands in no file.
    std::shared_ptr<const void> storage;

    bool inMainFile(const Token& token) const { return token.file == &files.front()->source(); }
};

/// Never fails: what is missing is skipped and listed. `main` may be text that is on no disk;
/// its path tells where its includes are looked for.
Unit preprocess(const Source& main, const Options& options, FileCache& cache);
Unit preprocess(const Source& main, const Options& options = {});

/// `folders`, followed by those of the SDK that ASCEND_HOME_PATH names, if any.
std::vector<std::string> withSdkFolders(std::vector<std::string> folders);

} // namespace opwright::cpp
