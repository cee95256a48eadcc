package fieldpost.server.campaign;

/** A game's place in its campaign. Every player may know it. */
public record CampaignPosition(String campaign, int battle, int battles, boolean latest) {
    /** Whether the next battle can be started once this one has ended. */
    public boolean leadsOn() {
        return latest && battle < battles;
    }
}
