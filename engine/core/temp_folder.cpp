#include "core/temp_folder.h"

#include "core/files.h"

#include <cerrno>
#include <cstdlib>
#include <filesystem>

namespace opwright {

Result<TempFolder> TempFolder::create()
{
    std::error_code error;
    std::string path = std::filesystem::temp_directory_path(error) / "opwright-XXXXXX";
    if (error || ::mkdtemp(path.data()) == nullptr) {
        return ioError(Message::tr("cannot create a temporary folder: {}",
                                   error ? error.message() : systemError(errno)));
    }
    return TempFolder(std::move(path));
}

TempFolder::~TempFolder()
{
    std::error_code ignored;
    if (!m_path.empty())
        std::filesystem::remove_all(m_path, ignored);
}

} // namespace opwright
