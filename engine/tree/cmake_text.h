#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace opwright::tree {

/// What a build gives the compiler of tiling code.
struct CompileSettings
{
    /// Absolute.
    std::vector<std::string> includeFolders;
    /// As after `-D`.
    std::vector<std::string> defines;
};

/// Reads CMake files as text, and runs nothing. It follows plain variables and options, with their
/// defaults. A word that rests on anything else is left out, and so is a define under a condition
/// that is not known.
class CmakeText
{
public:
    explicit CmakeText(const std::filesystem::path& top);

    /// Files are read in the order in which CMake would. Settings that name no target count only in
    /// the operator's `own` files.
    void read(const std::filesystem::path& file, const std::filesystem::path& currentFolder,
              bool own);

    const CompileSettings& settings() const { return m_settings; }
    /// The names after `DEPENDENCIES` in the `own` files.
    const std::vector<std::string>& dependencies() const { return m_dependencies; }
    std::optional<std::string> variable(const std::string& name) const;

private:
    using Words = std::vector<std::string>;
    /// Absent where it is not known.
    using Truth = std::optional<bool>;

    void follow(const std::string& command, const Words& words);
    void take(const std::string& command, const Words& words, bool own);
    void addFolders(const Words& words);
    void addDefines(const Words& words);
    std::optional<std::string> expanded(std::string word) const;
    Truth truthOf(const Words& condition) const;
    Truth reached() const;

    std::map<std::string, std::string> m_variables;
    /// Of each open `if`: whether its current branch is taken, and whether an earlier one was.
    std::vector<std::pair<Truth, Truth>> m_branches;
    CompileSettings m_settings;
    Words m_dependencies;
};

} // namespace opwright::tree
