#pragma once

#include "core/edit/items/TurnAndShift.h"
#include "core/project/ItemLookup.h"
#include "core/spatial/GroundSurface.h"

#include <optional>

namespace grandstand {

class PasteMatcher;

/// What is special about editing one type of item. A type with nothing special needs none: these defaults serve it.
/// Otherwise it overrides some in a file of its own folder, which AllItemRules.cpp lists. An `Item` that a rule is
/// given is of the rule's type.
class ItemRules {
public:
    explicit ItemRules(const Schema& schema) : m_schema(&schema) {}
    virtual ~ItemRules() = default;

    const Schema& schema() const { return *m_schema; }

    // Adding.

    /// Adds an item to `owner` in the place of the usual way, which is to start from the defaults.
    virtual std::optional<Result<Id>> addOwnWay(Project& /*project*/, const Item& /*owner*/) const {
        return std::nullopt;
    }

    /// Makes a new item more than its defaults, so that it shows at once and differs from those before it.
    /// It is not in `project` yet, and will have the place `index` in its list.
    virtual void initialize(Project& /*project*/, Item& /*item*/, std::size_t /*index*/) const {}

    /// Adds what an item that comes from a menu needs in order to be seen. Gives the item to select.
    virtual Result<Id> addCompanions(Project& /*project*/, const Id& added) const { return added; }

    /// Whether a new item takes the first target of `reference`, and an item is removed along with its target.
    virtual bool dependsOn(const Parameter& reference) const { return reference.noneLabel.empty(); }

    // Copying.

    /// Points a reference of a copy at the copy of its target.
    virtual void redirect(Item& copy, const Parameter& reference, const Id& target) const {
        reference.set(copy, target);
    }

    /// Fits a copy, with all that it holds, into the project that it is about to join, or refuses it.
    virtual Result<> fitCopy(const Project& /*project*/, Item& /*copy*/) const { return {}; }

    /// Duplicates the item, or refuses to, in the place of the usual way, which puts a copy after it in its list.
    virtual std::optional<Result<Id>> duplicateOwnWay(Project& /*project*/, const Path& /*original*/) const {
        return std::nullopt;
    }

    /// Follows the usual way of duplicating.
    virtual void finishDuplicate(Project& /*project*/, const Item& /*original*/, const Id& /*copy*/) const {}

    // Changing.

    /// The ids that a drop-down list does not offer for the references of the item at `path`.
    virtual IdSet barredTargets(const Path& /*path*/) const { return {}; }

    /// Whether the artist has set `parameter` by hand, in the place of a value that is derived.
    virtual bool isOverridden(const Item& /*item*/, const Parameter& /*parameter*/) const { return false; }

    /// Brings the project in line with an item that has just been changed. `before` leads to it as it was.
    virtual Result<> followChange(Project& /*project*/, const Path& /*before*/) const { return {}; }

    /// Asked of every type after a change to any item.
    virtual Result<> checkChange(const Project& /*before*/, const Project& /*after*/) const { return {}; }

    // Removing.

    /// Asked of every type before the artist deletes `chosen`.
    virtual Result<> checkRemoval(const Project& /*project*/, const IdSet& /*chosen*/) const { return {}; }

    /// Tells every type of each item that is about to be removed.
    virtual void noteRemoval(Project& /*project*/, const Path& /*removed*/) const {}

    /// Drops the ids that are `gone` from what `item` holds besides its parameters.
    virtual void forgetRemoved(Project& /*project*/, const Item& /*item*/, const IdSet& /*gone*/) const {}

    // Moving and mirroring. Every type is asked about `chosen`, and answers for its own items among them.

    /// Whether it can be mirrored, and is duplicated as part of a group.
    virtual bool standsOnGround() const { return false; }

    /// Fails where an item would leave the world.
    virtual Result<> move(Project& /*project*/, std::span<const Id> /*chosen*/, const Motion& /*motion*/) const {
        return {};
    }

    /// Sets the items that have moved since `before` on the ground again.
    virtual void followGround(Project& /*project*/, const Project& /*before*/, const GroundSurface& /*ground*/) const {}

    /// Turns a copy, with all that it holds, into its mirror image.
    virtual void reflect(Item& /*copy*/, Mirror /*axis*/, const FieldFrame& /*field*/,
                         const GroundSurface& /*ground*/) const {}

    /// Whether one of `chosen` stands where another item, not of them, does.
    virtual bool sharesPlace(const Project& /*project*/, const IdSet& /*chosen*/) const { return false; }

    /// The direction in which a copy of the group is set beside it, where this type has a say in that.
    virtual std::optional<glm::vec3> sideways(const Project& /*project*/, std::span<const Id> /*chosen*/) const {
        return std::nullopt;
    }

    /// Points that bound the room which the items take in the direction `along`.
    virtual std::vector<glm::vec3> outline(const Project& /*project*/, std::span<const Id> /*chosen*/,
                                           glm::vec3 /*along*/) const {
        return {};
    }

    // The clipboard, which holds a project of its own. Every type is asked.

    /// Puts in `clipboard` those of `chosen` that are of this type, or that others may need.
    virtual void copyToClipboard(const Project& /*project*/, const IdSet& /*chosen*/, const GroundSurface& /*ground*/,
                                 Project& /*clipboard*/) const {}

    /// Adds the clipboard's items of this type, and their new ids to `pasted`.
    virtual Result<> paste(Project& /*project*/, PasteMatcher& /*matcher*/, const GroundSurface& /*ground*/,
                           std::vector<Id>& /*pasted*/) const {
        return {};
    }

    /// Whether an item of the project must agree with a pasted one in `parameter` to stand in for it.
    virtual bool countsInPaste(const Parameter& /*parameter*/) const { return true; }

    /// Likewise for its id, which for most types says nothing about the item.
    virtual bool idCountsInPaste() const { return false; }

private:
    const Schema* m_schema;
};

/// Of the types that have their own. AllItemRules.cpp defines it, since it stands above the folders of the types.
std::span<const ItemRules* const> allItemRules();

const ItemRules& rulesOf(const Schema& schema);

/// Calls `ask` with the rules of each type in turn, until one fails.
Result<> askEveryType(const std::function<Result<>(const ItemRules&)>& ask);

/// The refusal to duplicate an item of which there can be no second.
Result<Id> refuseSecond(const Schema& schema);

} // namespace grandstand
