#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace opwright::cli {

enum class Exit : std::uint8_t {
    Done = 0,
    BadInput = 1, ///< The input has errors, or cannot be converted or tiled.
    BadUsage = 2, ///< Wrong usage, or a file cannot be read or written.
};

struct Option
{
    enum class Takes : std::uint8_t {
        Nothing, ///< A flag.
        One,
        Many, ///< A repeatable option, or a positional list.
    };

    /// "--soc", "-c,--custom", or "FILE" for a positional. The last name is its key in `Arguments`.
    std::string names;
    /// What the help calls its value, as in "SOC".
    std::string valueName;
    std::string help;
    Takes takes = Takes::One;
    bool required = false;
    std::vector<std::string> choices;
    std::string defaultValue;

    std::string key() const { return names.substr(names.rfind(',') + 1); }
    bool positional() const { return !names.starts_with('-'); }
};

/// What the user gave, by `Option::key()`.
class Arguments
{
public:
    struct Entry
    {
        bool given = false;
        std::vector<std::string> values;
    };

    explicit Arguments(std::map<std::string, Entry> entries)
        : m_entries(std::move(entries))
    {
    }

    bool has(const std::string& key) const { return m_entries.at(key).given; }
    /// The value given, else the default, else "".
    std::string value(const std::string& key) const
    {
        return values(key).empty() ? std::string() : values(key).back();
    }
    const std::vector<std::string>& values(const std::string& key) const
    {
        return m_entries.at(key).values;
    }

private:
    std::map<std::string, Entry> m_entries;
};

/// A command as data, from which parsing, help, the man page and shell completion all follow.
struct Command
{
    std::string name;
    /// One sentence.
    std::string summary;
    /// What else a user must know, such as the fields of its JSON. Blank lines part paragraphs.
    std::string details;
    /// Whole command lines.
    std::vector<std::string> examples;
    std::vector<Option> options;
    /// Either this or `subcommands`.
    std::function<Exit(const Arguments&)> run;
    std::vector<Command> subcommands;
};

/// `--format`, whose first choice is the default.
Option formatOption(std::vector<std::string> choices = {"text", "json"});
Option flagOption(std::string names, std::string help);
/// `options`, followed by `-I` and `-D`.
std::vector<Option> withPreprocessorOptions(std::vector<Option> options);

} // namespace opwright::cli
