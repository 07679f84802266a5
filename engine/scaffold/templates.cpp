#include "scaffold/templates.h"

#include "core/atomic_write.h"
#include "core/embedded.h"
#include "core/files.h"
#include "core/text.h"

namespace opwright::scaffold {
namespace {

std::string filled(std::string_view text, const Blanks& blanks)
{
    std::string result;
    bool isBlank = false;
    for (const std::string_view piece : split(text, '@')) {
        result += isBlank ? blanks.at(std::string(piece)) : piece;
        isBlank = !isBlank;
    }
    return result;
}

} // namespace

Files filledTemplates(std::string_view folder, const Blanks& blanks)
{
    constexpr std::string_view nameMark = "NAME";
    const std::string start = formatted("data/{}/", folder);
    Files files;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with(start))
            continue;
        std::string path(file.path.substr(start.size(), file.path.rfind(".in") - start.size()));
        if (const std::size_t at = path.find(nameMark); at != std::string::npos)
            path.replace(at, nameMark.size(), blanks.at("name"));
        files.emplace(std::move(path), filled(file.bytes, blanks));
    }
    return files;
}

Result<std::vector<std::string>> writeInto(const std::string& folder, const Files& files)
{
    std::vector<std::string> paths;
    std::vector<OutputFile> outputs;
    for (const auto& [path, text] : files) {
        outputs.push_back({paths.emplace_back(absolutePath(folder + '/' + path)), text});
        if (const Result<> made = makeFolders(std::string(folderOf(paths.back()))); !made)
            return Failure(made.error());
    }
    return writeFiles(outputs).map([&] { return std::move(paths); });
}

} // namespace opwright::scaffold
