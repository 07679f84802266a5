#include "tiling/platform.h"

#include "core/files.h"
#include "core/text.h"
#include "ini/lexing.h"
#include "ini/reader.h"
#include "tiling/request.h"

#include <map>

namespace opwright::tiling {

namespace {

constexpr std::size_t maxPlatformBytes = std::size_t{4} << 20U;

/// A platform file's values by `section.key`. It remembers the first thing wrong with them.
class PlatformSettings
{
public:
    explicit PlatformSettings(const ini::File& file)
        : m_file(file)
    {
        for (const ini::Line& line : file.lines) {
            if (line.kind != ini::Line::Kind::Setting)
                continue;
            const ini::Assignment setting = *ini::splitAssignment(line.content, file.dialect);
            const ini::Operator* section = file.operatorAt(file.rangeOf(line.content).begin);
            m_values.emplace(formatted("{}.{}", section->name, setting.key),
                             Value{setting.key, ini::withoutComment(setting.afterDelimiter)});
        }
    }

    const Result<>& state() const { return m_state; }

    std::string text(const std::string& name) const
    {
        const auto found = m_values.find(name);
        return found == m_values.end() ? std::string() : std::string(found->second.text);
    }

    /// A key whose `lowest` is 0 may be absent.
    std::uint64_t number(const std::string& name, std::int64_t lowest, std::int64_t highest)
    {
        const std::string value = text(name);
        const std::optional<std::int64_t> parsed = value.empty() ? 0 : parseInteger(value);
        if (parsed && *parsed >= lowest && *parsed <= highest)
            return static_cast<std::uint64_t>(*parsed);
        const std::string& path = m_file.source->path();
        if (m_state && value.empty())
            m_state = inputError(Message::tr("{}: {} is missing", path, name));
        else if (m_state)
            m_state = inputError(Message::tr("{}:{}: {} must be a number from {} to {}, not '{}'",
                                             path, m_file.lineOf(m_values.at(name).key), name,
                                             lowest, withThousands(highest), abridged(value)));
        return 0;
    }

private:
    struct Value
    {
        std::string_view key;
        std::string_view text;
    };

    const ini::File& m_file;
    std::map<std::string, Value> m_values;
    Result<> m_state;
};

} // namespace

Result<Soc> readPlatform(const Source& source)
{
    const Result<ini::File> file = ini::readIni(source, ini::Dialect::AiCore);
    if (!file)
        return Failure(file.error());
    PlatformSettings settings(*file);
    Soc soc{.name = settings.text("version.SoC_version"),
            .family = lowered(settings.text("version.Short_SoC_version"))};
    if (soc.name.empty())
        return inputError(Message::tr("{} is not a platform file: it has no SoC_version under "
                                      "[version]",
                                      source->path()));

    std::string coreTypes = settings.text("SoCInfo.core_type_list");
    std::erase(coreTypes, ' ');
    const bool separate = coreTypes == "CubeCore,VectorCore";
    const auto count = [&](const char* whereSeparate) {
        return static_cast<std::uint32_t>(
            settings.number(separate ? whereSeparate : "SoCInfo.ai_core_cnt", 1, maxCores));
    };
    soc.cores = count("SoCInfo.vector_core_cnt");
    soc.cubeCores = count("SoCInfo.cube_core_cnt");
    const std::uint64_t reserved = soc.familyFacts().keptBytes;
    soc.ubBytes =
        settings.number("AICoreSpec.ub_size", static_cast<std::int64_t>(reserved) + 1, maxUbBytes)
        - reserved;
    soc.ubBlockBytes =
        static_cast<std::uint32_t>(settings.number("AICoreSpec.ubblock_size", 0, maxUbBlockBytes));
    soc.l1Bytes = settings.number("AICoreSpec.l1_size", 0, maxUbBytes);
    soc.l2Bytes = settings.number("SoCInfo.l2_size", 0, maxUbBytes);
    soc.vectorCores =
        static_cast<std::uint32_t>(settings.number("SoCInfo.vector_core_cnt", 0, maxCores));
    soc.l0aBytes = settings.number("AICoreSpec.l0_a_size", 0, maxUbBytes);
    soc.l0bBytes = settings.number("AICoreSpec.l0_b_size", 0, maxUbBytes);
    soc.l0cBytes = settings.number("AICoreSpec.l0_c_size", 0, maxUbBytes);
    soc.memoryBytes = settings.number("SoCInfo.memory_size", 0, maxMemoryBytes);
    soc.ddrRate =
        static_cast<std::uint32_t>(settings.number("AICoreMemoryRates.ddr_rate", 0, maxRate));
    soc.l2Rate =
        static_cast<std::uint32_t>(settings.number("AICoreMemoryRates.l2_rate", 0, maxRate));
    return settings.state().map([&] { return soc; });
}

Result<Soc> loadPlatform(const std::string& path)
{
    return readSource(path, maxPlatformBytes).and_then(readPlatform);
}

} // namespace opwright::tiling
