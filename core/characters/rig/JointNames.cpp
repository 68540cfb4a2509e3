#include "core/characters/rig/JointNames.h"

#include <algorithm>
#include <string>
#include <vector>

namespace grandstand {
namespace {

/// In lower case, each between spaces, without digits and without a namespace: "rig:LUpLeg2" is " l up leg ".
std::string spacedWordsOf(std::string_view name) {
    name.remove_prefix(name.find_last_of(":|") + 1);
    const auto isCapital = [&](std::size_t at) { return at < name.size() && name[at] >= 'A' && name[at] <= 'Z'; };
    const auto isSmall = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    std::string words = " ";
    for (std::size_t at = 0; at <= name.size(); ++at) {
        const bool startsWord = isCapital(at) && (isSmall(at - 1) || isSmall(at + 1));
        if (words.back() != ' ' && (startsWord || !(isCapital(at) || isSmall(at)))) {
            words += ' ';
        }
        if (isCapital(at) || isSmall(at)) {
            words += isCapital(at) ? static_cast<char>(name[at] - 'A' + 'a') : name[at];
        }
    }
    return words;
}

struct PartWords {
    NamedPart part;
    std::vector<std::string_view> words;
};

/// The first entry that fits a name holds.
const std::vector<PartWords>& wordsOfParts() {
    using enum NamedPart;
    static const std::vector<PartWords> table{
        {Neck, {" neck twist "}},
        {Helper,
         {" ik ",    " fk ",     " pole ",   " target ", " twist ",    " roll ",   " end ",        " nub ",
          " leaf ",  " top ",    " tip ",    " ctrl ",   " control ",  " mch ",    " tweak ",      " vis ",
          " share ", " helper ", " socket ", " slot ",   " platform ", " adj ",    " corrective ", " correctiveroot ",
          " thumb ", " index ",  " middle ", " ring ",   " pinky ",    " finger ", " digit ",      " toe ",
          " toes ",  " pad ",    " armor ",  " armour ", " skirt ",    " sleeve ", " hair "}},
        {Wing, {" wing ", " wings "}},
        {Clavicle, {" clavicle ", " clav ", " collar ", " collarbone "}},
        {Hand, {" hand ", " wrist ", " palm ", " fist "}},
        {Forearm, {" forearm ", " fore arm ", " lowerarm ", " lower arm ", " low arm ", " arm lower ", " elbow "}},
        {UpperArm, {" upperarm ", " upper arm ", " uparm ", " up arm ", " arm upper ", " shldr ", " humerus "}},
        {Shoulder, {" shoulder "}},
        {Arm, {" arm "}},
        {Foot, {" foot ", " ankle "}},
        {Shin, {" shin ", " calf ", " lowerleg ", " lower leg ", " low leg ", " leg lower ", " knee "}},
        {Thigh, {" thigh ", " upperleg ", " upper leg ", " upleg ", " up leg ", " leg upper ", " femur "}},
        {Leg, {" leg "}},
        {Head, {" head "}},
        {Neck, {" neck "}},
        {Hips, {" hips ", " hip ", " pelvis "}}};
    return table;
}

} // namespace

JointMeaning meaningOfJointName(std::string_view name) {
    std::string words = spacedWordsOf(name);
    JointMeaning meaning;
    for (const auto& [side, word] : {std::pair<BodySide, std::string_view>(BodySide::Left, " left"),
                                     {BodySide::Right, " right"},
                                     {BodySide::Left, " l "},
                                     {BodySide::Right, " r "}}) {
        if (const std::size_t at = words.find(word); at != std::string::npos) {
            meaning.side = side;
            words.erase(at + 1, word.size() - (word.ends_with(' ') || words[at + word.size()] != ' ' ? 1 : 0));
            break;
        }
    }
    for (const PartWords& entry : wordsOfParts()) {
        if (std::ranges::any_of(entry.words, [&](auto word) { return words.find(word) != std::string::npos; })) {
            meaning.part = entry.part;
            break;
        }
    }
    return meaning;
}

} // namespace grandstand
