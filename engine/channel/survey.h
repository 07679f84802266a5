#pragma once

#include "channel/request.h"
#include "channel/verdict.h"
#include "tree/tree.h"

#include <string>
#include <vector>

namespace opwright::channel {

struct SurveyEntry
{
    std::string name;
    /// Line 0 for one in an included file.
    Position position;
};

struct SurveyRow
{
    std::string path;
    std::vector<SurveyEntry> entries;
    /// Without its evidence, which would keep every header of the tree in memory.
    Result<Verdict> verdict;
};

struct Survey
{
    std::vector<SurveyRow> rows;
    /// Folders and files that could not be read.
    std::vector<Error> errors;
};

/// Whether a file of this name may hold a kernel, as source or as an object.
bool mayHoldKernel(std::string_view fileName);

/// The channel of each kernel below `folder`: the sources that define an entry function and the
/// objects for an AI Core, as far as the request's method can read them.
Survey surveyFolder(const std::string& folder, const ChannelRequest& request);
/// The same for a tree that is walked already.
Survey surveyTree(const tree::Tree& walked, const ChannelRequest& request);

/// The kernel sources of the operator that `path` is or lies in. None where `path` is in no
/// operator, or may be a kernel itself.
std::vector<std::string> kernelsMeantBy(const std::string& path);

} // namespace opwright::channel
