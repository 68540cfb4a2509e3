#include "core/characters/motion/ClipNames.h"

#include "core/base/Text.h"

#include <numeric>
#include <ranges>

namespace grandstand {
namespace {

using Words = std::vector<std::string>;

// In these lists, a word that ends in * stands for all that begin so. Words that a name keeps apart may be joined.

/// In the order of `BuiltInPose`, and each with the best first.
constexpr std::array<std::string_view, builtInPoseCount> figureSynonyms{
    "watch* idle* idling spectat* breath* wait* stand standing",
    "clap* applau* ovation",
    "pray* nervous* anxious* worr* tense hope* hoping",
    "armsspread armsup handsup mexicanwave wave waving cheer* celebrat* victory hooray hurray",
    "fistsup cheer* celebrat* victory fistpump* goal win winner winning hooray hurray excited yay",
    "scarf* chant* sing singing",
    "handsjoined dance* dancing sway*",
    "headinhands defeat* disappoint* dismay* despair* sad upset facepalm lose losing loser cry crying"};

constexpr std::string_view unwantedWords =
    "attack* fight* combat melee ranged punch* kick* jab block* defend* dodge* hit hurt injured wounded stab slash* "
    "shoot* aim* reload* throw* spell* cast* magic* weapon* armed sword* gun* pistol rifle bow shield knife axe torch "
    "hold* carry* walk* run running sprint* jog* strafe* crawl* climb* swim* fly* levitat* hover* fall* jump* land* "
    "roll* flip* backflip turn* crouch* kneel* prone lie lying lay laying sleep* death dead die dies dying zombie "
    "drive driving ride riding wheelchair floor ground pose tpose start stop enter exit to down standup getup break* "
    "drunk cough* sneez* yawn* table";

constexpr std::string_view seatedWords = "sit sits sitting seat seated chair";

/// They say nothing of what a clip shows.
constexpr std::string_view fillerWords =
    "anim animation action armature loop looping clip take mixamo com man woman male female fan crowd spectator "
    "neutral normal default basic";

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter & 0x80) != 0;
}

Words wordsOfClipName(std::string_view name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    Words words;
    char last = ' ';
    for (const char letter : name) {
        if (isLetter(letter)) {
            if (!isLetter(last) || (isCapital(letter) && !isCapital(last))) {
                words.emplace_back();
            }
            words.back() += letter;
        }
        last = letter;
    }
    std::ranges::transform(words, words.begin(), inLowerCase);
    return words;
}

std::string runTogether(std::span<const std::string> words) {
    return std::accumulate(words.begin(), words.end(), std::string());
}

struct WordFound {
    /// Its place in the list, or -1.
    int rank = -1;
    /// How many of the name's words it takes.
    int words = 0;
};

WordFound findListedWord(std::span<const std::string> words, std::string_view list) {
    constexpr std::size_t mostJoined = 3;
    for (int rank = 0; const auto each : std::views::split(list, ' ')) {
        const std::string_view wanted(each.begin(), each.end());
        for (std::size_t first = 0; first < words.size(); ++first) {
            std::string joined;
            for (std::size_t count = 1; count <= std::min(mostJoined, words.size() - first); ++count) {
                joined += words[first + count - 1];
                if (wanted.ends_with('*') ? joined.starts_with(wanted.substr(0, wanted.size() - 1))
                                          : joined == wanted) {
                    return {rank, static_cast<int>(count)};
                }
            }
        }
        ++rank;
    }
    return {};
}

bool hasListedWord(std::span<const std::string> words, std::string_view list) {
    return findListedWord(words, list).rank >= 0;
}

/// Keeps the last word, even if it is one.
Words withoutFillers(const Words& words) {
    Words kept;
    std::ranges::copy_if(words, std::back_inserter(kept),
                         [](const std::string& word) { return !hasListedWord(std::span(&word, 1), fillerWords); });
    return kept.empty() && !words.empty() ? Words{words.back()} : kept;
}

} // namespace

ClipNames::ClipNames(std::span<const AnimationClip> clips) {
    for (const AnimationClip& clip : clips) {
        // What comes before a bar is the name of the skeleton.
        const Words last = wordsOfClipName(std::string_view(clip.name).substr(clip.name.rfind('|') + 1));
        m_words.push_back(withoutFillers(last));
    }
    const auto sharesPrefix = [&](const Words& words) {
        return words.size() > 1 && words.front() == m_words.front().front();
    };
    const auto hasMeaning = [](std::span<const std::string> word) {
        return hasListedWord(word, unwantedWords) || hasListedWord(word, seatedWords) ||
               std::ranges::any_of(figureSynonyms, [&](std::string_view list) { return hasListedWord(word, list); });
    };
    while (m_words.size() > 1 && std::ranges::all_of(m_words, sharesPrefix) &&
           !hasMeaning(std::span(m_words.front()).first(1))) {
        for (Words& words : m_words) {
            words.erase(words.begin());
        }
    }
}

std::vector<int> ClipNames::namedAfter(const Pose& pose) const {
    std::vector<int> found;
    for (const std::string& name : {pose.name, pose.id}) {
        const std::string wanted = runTogether(withoutFillers(wordsOfClipName(name)));
        for (int clip = 0; clip < std::ssize(m_words); ++clip) {
            if (!wanted.empty() && runTogether(m_words[clip]) == wanted) {
                found.push_back(clip);
            }
        }
    }
    return found;
}

std::vector<int> ClipNames::suggesting(BuiltInPose figure, bool isSeated) const {
    // How many other words it has, the synonym's rank, and the clip.
    std::vector<std::array<int, 3>> ranked;
    for (int clip = 0; clip < std::ssize(m_words); ++clip) {
        const Words& words = m_words[clip];
        WordFound found = findListedWord(words, figureSynonyms[static_cast<std::size_t>(figure)]);
        if (figure == BuiltInPose::Watching) {
            // A sad idle is no plain one, and merely sitting is.
            const bool showsMore =
                std::ranges::any_of(std::span(figureSynonyms).subspan(1),
                                    [&](std::string_view list) { return hasListedWord(words, list); });
            found = showsMore ? WordFound() : isSeated && found.rank < 0 ? WordFound{0, -1} : found;
        }
        if (found.rank >= 0 && hasListedWord(words, seatedWords) == isSeated && !hasListedWord(words, unwantedWords)) {
            const bool isMerelyStanding = words.size() == 1 && words.front().starts_with("stand");
            ranked.push_back(
                {static_cast<int>(words.size()) - found.words + (isMerelyStanding ? 2 : 0), found.rank, clip});
        }
    }
    std::ranges::sort(ranked);
    std::vector<int> clips(ranked.size());
    std::ranges::transform(ranked, clips.begin(), [](const std::array<int, 3>& each) { return each.back(); });
    return clips;
}

std::vector<int> ClipNames::peaceful() const {
    std::vector<int> clips;
    for (int clip = 0; clip < std::ssize(m_words); ++clip) {
        if (!hasListedWord(m_words[clip], unwantedWords)) {
            clips.push_back(clip);
        }
    }
    return clips;
}

} // namespace grandstand
