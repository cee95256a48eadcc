package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Grid;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.report.OutlookFacts.EnemyMinefields;
import fieldpost.systems.platoon.report.OutlookFacts.MineWork;
import fieldpost.systems.platoon.report.OutlookFacts.OwnMinefields;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.KnownMines;
import java.util.ArrayList;
import java.util.List;

/** What a side is reminded of the minefields that it knows, in words and on its map. */
record MineReport(Headquarters hq) {
    List<News> lines() {
        KnownMines mines = hq.mines();
        Grid grid = hq.theatre().grid();
        List<News> lines = new ArrayList<>();
        if (!mines.own().isEmpty()) {
            lines.add(News.of(Topic.SUPPORT, "", new OwnMinefields(grid.label(mines.own()))));
        }
        if (!mines.enemy().isEmpty()) {
            lines.add(News.of(Topic.ENEMY, "", new EnemyMinefields(grid.label(mines.enemy()))));
        }
        for (KnownMines.Work work : mines.work()) {
            lines.add(News.of(
                    Topic.SUPPORT,
                    "",
                    new MineWork(
                            work.job() == KnownMines.Job.LAY,
                            work.hex(),
                            work.turns(),
                            work.job().turns(hq.theatre()))));
        }
        return lines;
    }

    List<MapMark> marks() {
        return List.of(
                MapMark.over(MapMark.Kind.MINEFIELD, "", "", hq.mines().own()),
                MapMark.over(MapMark.Kind.ENEMY_MINEFIELD, "", "", hq.mines().enemy()));
    }
}
