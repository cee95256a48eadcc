package fieldpost.server.jobs;

/**
 * What the jobs of all solo games together may take of one server: half its job threads, and no two slices in a row
 * while another job waits. The others then wait for one slice at most, however many strangers play.
 */
final class SoloShare {

    private final int mostThreads;
    private int threads;
    private boolean hadLastSlice;

    SoloShare(int jobThreads) {
        this.mostThreads = Math.max(1, jobThreads / 2);
    }

    /** Whether a solo game's job may have a slice now. If so, it must {@link #giveBack} its thread. */
    synchronized boolean take(boolean othersWait) {
        if (threads == mostThreads || (othersWait && hadLastSlice)) {
            return false;
        }
        threads++;
        hadLastSlice = true;
        return true;
    }

    synchronized void giveBack() {
        threads--;
    }

    synchronized void noteOtherSlice() {
        hadLastSlice = false;
    }
}
