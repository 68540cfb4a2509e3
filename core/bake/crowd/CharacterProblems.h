#pragma once

#include "core/bake/crowd/JoinedCharacter.h"
#include "core/project/checks/Problem.h"

namespace grandstand {

/// Of the clip files that were left out, and of the clips, joints, parts and materials that `person` names and their
/// files no longer have.
Problems checkCharacterChoices(const Person& person, const JoinedCharacter& joined);

/// That a clip file is left out, for the reason in `cause`, which names the file.
Problem clipFileProblem(const Person& person, const ClipFile& file, const Error& cause);

/// Whether `person` hides the parts called `part`.
bool hidesPart(const Person& person, const std::string& part);

} // namespace grandstand
