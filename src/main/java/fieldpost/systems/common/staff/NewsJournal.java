package fieldpost.systems.common.staff;

import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a side is to be told of a turn, and what is to be drawn on its map. */
public class NewsJournal {
    private final List<News> news = new ArrayList<>();
    private final Set<MapMark> marks = new LinkedHashSet<>();

    public void tell(Observation.Topic topic, String formation, Fact fact) {
        tell(News.of(topic, formation, fact));
    }

    protected void tell(News item) {
        news.add(item);
    }

    public void draw(MapMark mark) {
        marks.add(mark);
    }

    public List<News> news() {
        return List.copyOf(news);
    }

    public List<MapMark> marks() {
        return List.copyOf(marks);
    }
}
