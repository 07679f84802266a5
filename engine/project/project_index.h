#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace opwright::project {

enum class FileKind : std::uint8_t { OpInfo, TilingStruct, Kernel, TilingFunction };

struct ProjectFile
{
    FileKind kind = FileKind::OpInfo;
    std::string path;
    /// Its name, with the folder that tells it from a namesake of its kind in the same operator.
    std::string label;
};

/// An operator's files, or those of a folder that belongs to no operator.
struct Operator
{
    std::string folder;
    /// By kind, then by path.
    std::vector<ProjectFile> files;
};

struct ProjectIndex
{
    /// By folder.
    std::vector<Operator> operators;
    std::vector<Error> errors;
};

/// What a file is to an operator, by its name and folders and, where they leave it open, its text.
std::optional<FileKind> classifyFile(const std::string& path);

/// The folder above the nearest `op_host` or `op_kernel` folder of the file, or above the `tests`
/// beside one. Failing that, the file's own.
std::string operatorFolderOf(const std::string& path);

ProjectIndex indexProject(const std::string& root, const Progress& progress = {});

} // namespace opwright::project
