<?xml version="1.0" encoding="UTF-8"?>
<chapter id="race-games" game="coast-to-coast">
  <title>Whole races</title>

  <lesson id="race-winning" teaches="C8">
    <title>First one home</title>
    <rule>The first player with every piece home wins.</rule>
    <task id="last" position="B:WKg7:BKb2">
      <goal kind="win" par="1"/>
      <text>The first player to bring every piece home wins. Each side has one king left: go!</text>
      <idea>It’s just one step away.</idea>
      <success>All your pieces are home, so you win the race.</success>
      <remark>White gets home first, and wins.</remark>
    </task>
    <task id="close" position="B:WKe5:BKc2,Kc3">
      <goal kind="win" par="3"/>
      <text>White needs three moves, and so do you. Don’t waste one!</text>
      <idea>Put one king where the other can jump over it to get home.</idea>
      <success>You win by a single move.</success>
      <remark>That leaves you one move short, and White gets home first.</remark>
    </task>
  </lesson>

  <lesson id="race-passing" teaches="C9">
    <title>Passing</title>
    <rule>You pass when you have no move, and only then.</rule>
    <task id="stuck" position="B:Wb7,b8,c6,c8:Ba8,e2" opponent="waits">
      <goal kind="pick" what="movers"/>
      <text>
        A piece can get stuck, with no step and no jump. Choose the man that can still move.
      </text>
      <idea>A jump needs an empty square behind the neighbour.</idea>
      <success>As long as one piece can move, you have to move.</success>
      <remark from="a8">That man can’t step, and every square it could jump to is full.</remark>
    </task>
    <task id="pass" position="B:Wb7,b8,c6,c8:Ba8" replies="b8-a7 a7-a6">
      <goal kind="stars" squares="b8" par="2"/>
      <text>
        With no move at all, you pass: it’s the only time you may. Pass, then go to the star.
      </text>
      <idea>White has to move on, and that will let you out.</idea>
      <success>Being stuck doesn’t lose this game.</success>
      <tip after="pass b8-a7">White has let you out. Now go to the star.</tip>
    </task>
  </lesson>

  <lesson id="race-stalling" teaches="C10">
    <title>No dawdling</title>
    <rule>Keep gaining ground, and leave no man on your starting squares.</rule>
    <task id="go" position="B:We5:Bc2" idle="79" marks="b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 a4 b4">
      <goal kind="survive" moves="1"/>
      <text>
        If nobody gets any farther for 40 moves each, a player with a man still on the marked
        starting squares loses. This is the last move: go forward!
      </text>
      <idea>A sideways step gets you no farther.</idea>
      <success>
        Getting farther than ever before is called gaining ground. It starts the count again from
        zero.
      </success>
      <remark>
        Sideways gets you no farther. The 40 moves are over with your man still at the start, so you
        lose.
      </remark>
    </task>
    <task id="win" position="B:Wg8:Be4" idle="79" marks="g8">
      <goal kind="win" par="1"/>
      <text>
        Now it’s White who has left a man at the start, beside its home. Step sideways, which gains
        no ground, and win.
      </text>
      <idea>A sideways step gains no ground.</idea>
      <success>That’s why nobody can guard a home for ever.</success>
      <remark>Going forward gains ground, so the count starts again.</remark>
    </task>
    <task id="draw" position="B:WKf6:Be4" idle="79">
      <goal kind="draw" par="1"/>
      <text>
        If neither side has a man at the start, or both do, the 40 moves end in a draw: nobody wins.
        White is far ahead, so take the draw.
      </text>
      <idea>A sideways step gains no ground.</idea>
      <success>Nobody wins, and nobody loses.</success>
      <remark>Going forward gains ground, so the count starts again.</remark>
    </task>
  </lesson>

  <lesson id="race-names" names-squares="yes">
    <title>Squares have names</title>
    <rule>A move is written with the name of each square where the piece stands.</rule>
    <task id="find" position="B:Wh1:Bb1" opponent="waits">
      <goal kind="pick" squares="a1 d4 h8"/>
      <text>
        Each square has a letter and a number, read along the two edges. Choose a1, d4 and h8.
      </text>
      <idea>Your home is a1, White’s is h8, and d4 lies on the line between them.</idea>
    </task>
    <task id="play" position="B:Wc3,e4:Bb2" opponent="waits">
      <goal kind="stars" squares="f4" par="1"/>
      <text>A move lists every square it lands on. Play b2-d4-f4, or type it and press Enter.</text>
      <idea>Jump to d4, then to f4.</idea>
      <success>Now you can read the list of moves in a game.</success>
    </task>
  </lesson>

  <lesson id="race-review">
    <title>On your own</title>
    <rule>Look for the longest run before you take a step.</rule>
    <task id="behind" position="B:Wg7,f5:Bg8" opponent="waits" uses="C2 C4 C5">
      <goal kind="stars" squares="f4" par="1"/>
      <text>The star is behind your man. Reach it in one move.</text>
      <idea>Only a king can go back.</idea>
    </task>
    <task id="corner" position="B:Wg8,g7,e5,e7:BKf8" opponent="waits" uses="C3 C7">
      <goal kind="stars" squares="d4" par="1"/>
      <text>Reach the star in one move.</text>
      <idea>The best road starts the wrong way, through the corner.</idea>
    </task>
    <task id="boxed" position="B:Wf3,g2,h2,h3:Bh1" replies="g2-f1 f1-e1" uses="C1 C9">
      <goal kind="stars" squares="g2" par="2"/>
      <text>Reach the star in two turns.</text>
      <idea>What do you do when you have no move?</idea>
    </task>
    <task id="finish" position="B:WKf6:BKa2,Ka3" uses="C6 C8">
      <goal kind="win" par="2"/>
      <text>Win the race.</text>
      <idea>One king can jump over the other, but only while it is still there.</idea>
      <remark from="a2" to="a1">
        That king has left the board, so the other has nothing to jump.
      </remark>
    </task>
    <task id="late" position="B:Wh6:Bb4" idle="79" uses="C10">
      <goal kind="win" par="1"/>
      <text>Nobody has gained ground for a very long time. Win in one move.</text>
      <idea>Both men are on starting squares. Leave yours without going forward.</idea>
      <remark to="c3">On c3 your man is still at the start, like White’s, so it’s a draw.</remark>
      <remark>Going forward gains ground, so the count starts again.</remark>
    </task>
  </lesson>

  <lesson id="race-guided-game" offers-game="yes">
    <title>A whole race</title>
    <rule>Black starts, and all twelve pieces have to go there and back.</rule>
    <task id="opening" position="B:We7,e8,f6,f7,f8,g5,g6,g7,g8,h5,h6,h7:Bb1,c1,d1,a2,b2,c2,d2,a3,b3,c3,a4,b4"
          replies="g7-e5 h7-f5" uses="C2">
      <goal kind="stars" squares="d4 e3" par="2"/>
      <text>
        A full race starts like this, and Black moves first. Jump two men out of the crowd, onto the
        stars.
      </text>
      <idea>Men from the back can jump over the front line.</idea>
      <success>A good start. Let’s skip ahead to the last man’s turn to be crowned.</success>
      <tip>Now bring another man to the other star.</tip>
    </task>
    <task id="crowning" position="B:Wb1,Kg5,Kf8:BKa3,Kb3,h6"
          replies="f8-g8 g5-g6 b1-a1-b2" uses="C4">
      <goal kind="crown" par="2" moves="3"/>
      <text>Nine of your pieces are home, but the man on h6 has no crown yet. Go and get it.</text>
      <idea lasts="yes">Head for h8, and remember the free move.</idea>
      <tip>Take your last man to h8, and play its free move.</tip>
    </task>
    <task id="ending" position="B:WKd4,Kh4,Kh7:BKa2,Ke5"
          replies="h7-h8 h4-h5 h5-h6 h6-h7" uses="C6 C8">
      <goal kind="win" par="3" moves="5"/>
      <text>
        Later on, you have two kings left to bring home. Put the near one on b2 as a stepping stone,
        and win the race.
      </text>
      <idea>With a king on b2, the far one can jump all the way home.</idea>
      <success>You won! You know all the rules, and you are ready for a full game.</success>
      <tip after="a2-b2 h7-h8">The road is ready: the far king can jump all the way home.</tip>
      <tip>Bring all your pieces home before White does.</tip>
    </task>
  </lesson>
</chapter>
