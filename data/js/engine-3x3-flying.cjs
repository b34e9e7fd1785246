// tictactable: perfect 3x3-flying play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3-flying.js by `make js`.
var Ot=Object.defineProperty;var Pe=Object.getOwnPropertyDescriptor;var je=Object.getOwnPropertyNames;var Be=Object.prototype.hasOwnProperty;var Xe=(t,e)=>{for(var n in e)Ot(t,n,{get:e[n],enumerable:!0})},De=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="func\
tion")for(let r of je(e))!Be.call(t,r)&&r!==n&&Ot(t,r,{get:()=>e[r],enumerable:!(o=Pe(e,r))||o.enumerable});return t};var Fe=t=>De(Ot({},"__esModule",{value:!0}),t);var ko={};Xe(ko,{TictactableError:()=>W,analyze:()=>So,bestMove:()=>Mo,readMoves:()=>Eo,review:()=>vo,rule:()=>To});module.
exports=Fe(ko);var G="abcdefgh",B=(t,e)=>t|1<<e,_=(t,e)=>(t&1<<e)!==0;function H(t){let e=[];return n=>e[n]??=t(n)}var Dt=t=>Array.from(
{length:t},(e,n)=>n),Ft=H(t=>{let e=[];for(let n=0;t>>n!==0;n++)_(t,n)&&e.push(n);return e});function p(t){let e=0;for(let n=t;n!==
0;n&=n-1)e++;return e}function Gt({rows:t,cols:e,lines:n,symmetries:o,places:r}){let s=t*e;return{rows:t,cols:e,count:s,
lines:n,symmetries:o,places:r,cells:Dt(s),everyCell:2**s-1,linesThrough:Dt(s).map(i=>n.filter(c=>_(c.cells,i))),linesOf:H(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var Ht=({count:t},e,n)=>t*(e+1)+n,h=({count:t},e)=>e%t,N=({count:t},e)=>e<t?null:
Math.floor(e/t)-1;function Wt({symmetries:t},e){return t.reduce((o,r)=>{let s=o.findIndex((i,c)=>e[i]!==e[r[c]]);return s<
0||e[o[s]]<e[r[s]]?o:r}).map(o=>e[o]).join("")}var S={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var W=class extends Error{static name="TictactableError";constructor(e,n,o){super(n),this.name="TictactableError",this.code=
e,Object.assign(this,o)}};function m(t,e,n){throw new W(t,e,n)}var Z={problem:"no_move",index:null};var y={X:"O",O:"X"},M=(t,e)=>m("impossible_board",e,{problem:t}),K=({X:t,O:e})=>`X has ${p(t)} mark${p(t)===1?"":"s"} an\
d O has ${p(e)}`;function xt(t,e){let n=["X","O"].filter(o=>t.linesOf(e[o]).length>0);return n.length>1&&M("both_have_li\
nes","X and O both have a line, but the first line ends the game."),n[0]}function tt({grid:t,lineWins:e},n,o,r){let s=p(
n.X)-p(n.O);Math.abs(s)>1&&M("uneven_marks",`${K(n)}, but the players take turns.`);let i=xt(t,n),c=o??y[i]??r??"X";s>0&&
(c="X"),s<0&&(c="O");let a=s===0?c:y[c],f=!i&&p(n.X|n.O)<t.count;if(o&&o!==c&&M("wrong_first",`${K(n)}, so ${c} started,\
 not ${o}.`),i===a){let l=e?"had won":"had made a line";M("moved_after_end",`${y[a]} moved after ${a} ${l}.`)}return r&&
r!==a&&f&&M("wrong_turn",`${K(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&!r&&M("first_needed","\
O must have started. If so, pass first=O."),a}function Kt(t,e){return{...t,...e,grid:Gt(e.grid)}}var zt={position(t,e,n,o){let r=this.sideToMove(t,e,n),s=t[y[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&M("separate_lines",`${y[r]} has lines with no cell in \
common.`),this.ordered({turn:r,mover:t[r],last:s,order:void 0},o)},sideToMove(t,e,n){return tt(this,t,e,n)},ordered(t,e){
return e&&m("bad_parameter","This game has no order. Leave it out."),t},moves(t){return et(this.grid,t)},source:()=>null,
moveKeys:()=>null,play(t,e){let n=this.source(t,e),o=n===null?t.mover:t.mover-B(0,n),r=h(this.grid,e),s=t.order&&[...t.order.
filter(i=>i!==n),r];return{turn:y[t.turn],mover:t.last,last:B(o,r),order:s}},ending(t){let e=this.grid.linesOf(t.last);return e.
length>0?{winner:this.lineWins?y[t.turn]:t.turn,line:this.grid.cells.filter(n=>e.some(o=>_(o.cells,n)))}:et(this.grid,t).
length>0?null:{winner:null,line:[]}},threats(t){let e=new Map;for(let n of this.moves(t)){let[o]=this.grid.linesOf(this.
play(t,n).last);o&&e.set(h(this.grid,n),o)}return e},forks(t){let e=this.moves(t).filter(n=>{let o=this.play(t,n);return!this.
ending(o)&&this.threats(E(o)).size>1});return this.grid.cells.filter(n=>e.some(o=>h(this.grid,o)===n))},liking(t){let{grid:e}=this,
n=this.threats(E(t));return({action:o})=>{let r=h(e,o),s=e.linesThrough[r].length;return n.has(r)?e.lines.length+s:s}}};
function E({turn:t,mover:e,last:n,order:o}){return{turn:y[t],mover:n,last:e,order:o}}function et(t,{mover:e,last:n}){return Ft(
t.everyCell-e-n)}function nt(t,{turn:e,mover:n,last:o}){let r=s=>_(n,s)?e:_(o,s)?y[e]:".";return t.cells.map(r).join("")}var v=31,_t=2-v,He=v-1,We=v-3,wt=t=>Math.sign(t)-t;function Vt(t,e){let n=Ke(e.gapsByScore),o=ze(t),r=s=>n.get(o(s))??0;
return e.omitsPlainScores?Ve(t,r):r}function Ke(t){let e=new Map;for(let[n,o]of t){let r=0;for(let s of o)r+=s,e.set(r,n)}
return e}function ze({count:t,symmetries:e}){let n=H(r=>{if(r===0)return e.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**e[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(t+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<e.length;l++){let u=i?o(i,e[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function Ve(t,e){let n=H(
o=>qe(t,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-v;if(c.threats&~i)return He;
let f=a.threats&~s;if(p(f)>1)return _t;if(f)return wt(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return We;l|=u}return e(r)}}function qe(t,e){let n={hasLine:!1,threats:0,pairs:[]};for(let o of t.lines){let r=o.cells&
~e,s=p(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function ot(t,e){let n=O(T(t,e),r=>r.score);if(n.length===1)return n[0].action;let o=O(n,t.liking(e));return O(o,r=>z(t,
e,r.action))[0].action}function T(t,e){return t.moves(e).map(n=>({action:n,score:wt(t.scoreOf(t.play(e,n)))}))}function z(t,e,n){
let o=t.play(e,n);if(t.ending(o))return 0;let r=Math.sign(t.scoreOf(o));return T(t,o).filter(({score:s})=>_t<s&&Math.sign(
s)<r).length}var I=t=>v-Math.abs(t);function C(t){return t===0?"draw":t>0?"win":"loss"}function O(t,e){if(t.length===1)return t;
let n=t.map(e),o=Math.max(...n);return t.filter((r,s)=>n[s]===o)}var k=t=>t.map(e=>e.action);var Ue={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},$t=2**32,Ye=4,Je=[0,2,6,8];function rt(t,{position:e,level:n,
seed:o}){if(n==="perfect"&&o===null)return ot(t,e);let r=[o%$t,Math.floor(o/$t),e.mover,e.last],s=o===null?Math.floor(Math.
random()*$t):qt(r),i=Ze(t,e,typeof n=="number"?Qe(n,s):n);return i[s%i.length]}function Qe(t,e){let n=S.dial.findIndex(([
c],a)=>a>0&&t<=c),[[o,r],[s,i]]=S.dial.slice(n-1);return qt([e])%(s-o)<t-o?i:r}function Ze(t,e,n){if(n==="danbot")return tn(
t,e);let o=({score:c})=>I(c)<=Ue[n]?c:0,r=O(T(t,e),o);if(n!=="ruthless")return k(r);let s=O(r,c=>z(t,e,c.action)),[i]=O(
s,t.liking(e));return[i.action]}function tn(t,e){let n=t.moves(e),o=[...t.threats(e).keys()],r=[...t.threats(E(e)).keys()];
for(let s of[o,r,[Ye],Je]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function qt(t){let e=0;for(let n of t)
e=e+n+2654435769>>>0,e=Math.imul(e^e>>>16,2246822507),e=Math.imul(e^e>>>13,3266489909),e=(e^e>>>16)>>>0;return e}var X=(t,e)=>({reason:t,explanation:e});function st(t,e,n,o){let r=h(t.grid,n),s=t.play(e,n),[i]=t.grid.linesOf(s.last),
{reason:c,place:a}=en(t.grid,e,r),f=`Takes ${a}square ${r+1}`;if(!t.lineWins)return X(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return X("win",`Completes the ${i.name}.`);let l=y[e.turn],u=t.threats(E(e)).get(r);if(u)return X(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...t.threats(E(s)).keys()].sort(($,b)=>$-b);if(d.length>1)return X("fork",`Fo\
rks, threatening to win at ${V(d)}.`);let g=t.forks(E(e));return!o&&g.length>0?X("block_fork",`Guards against ${l}'s for\
k at ${V(g)}.`):X(c,`${f}.`)}function en({places:t,count:e},n,o){let s=t[o]==="corner"&&_(n.last,e-1-o)?"opposite_corner":
t[o],i={center:e%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function V(t){return`square ${St(t.map(e=>e+1))}`}function St(t){return t.length>
1?`${t.slice(0,-1).join(", ")} or ${t.at(-1)}`:`${t[0]}`}function Yt(t,e){let{position:n}=e,{board:o,turn:r,status:s,winner:i,line:c}=Ut(t,n),a={game:t.name,board:o,canonical:Wt(
t.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=T(t,n);a.continuation=sn(t,n);let l=nn(f,a.continuation[0]);
a.moves=l.map(g=>on(t,n,g)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=k(O(f,g=>g.score)),a.safe_moves=
k(O(f,g=>Math.sign(g.score)));let u=rt(t,e),d=t.play(n,u);return a.move=rn(t,n,u,a.moves[k(l).indexOf(u)]),a.after=Ut(t,
d),d.order&&(a.after.order=d.order),a}function Ut(t,e){let n=nt(t.grid,e),o=t.ending(e);if(!o)return{board:n,turn:e.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function nn(t,e){let n=t.find(r=>r.action===e),o=t.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function on(t,e,{
action:n,score:o}){let r=C(o),s=r==="draw"?t.drawPlies(e):I(o),i={index:h(t.grid,n),outcome:r,plies:s,traps:z(t,e,n)};return Object.
assign(i,t.moveKeys(e,n))}function rn(t,e,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=st(t,e,n,r===
"loss"),[f,l]=[Math.floor(o/t.grid.cols),o%t.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,t.moveKeys(e,n))}function sn(t,e){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=e;for(;!t.ending(s)&&!o.has(r(s));){o.add(r(s));let i=ot(t,s);n.push(i),s=t.play(s,i)}return n}var Mt={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var an=/[\x1c-\x1f\x85\ufeff]/g,it=t=>t.replace(an," "),q=t=>it(t).trim();var fn=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,ln=3,un=25,mn=20,dn=t=>Object.hasOwn(Mt,t),Jt=t=>Mt[t]??
!1;function ct(t){let e=q(String(t)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=fn.exec(e);if(!n)return dn(
e)?e:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=ln&&i<=
Math.max(o,r))||o*r>(c?mn:un)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Qt(t){let[,e,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(t)??[null,3,3];return{rows:Number(e),cols:Number(n)}}var pn=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var hn=/\p{Cs}/gu;function Et(t){let e=t,n=!1,o,r;for(let i=0;i<=4&&([o,r]=gn(e),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),e=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(hn,s),inBrackets:n}}var Zt=t=>/^\p{Cs}+$/u.
test(t);function gn(t){let e=[],n="",o=0,r=0,s=0;for(let i of t.matchAll(pn)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=t.slice(s,r)+String.fromCharCode(56320+e.length),s=i.index+c.length,e.push(t.slice(r,s)))}return[
n+t.slice(s),e]}var bn=new Map(S.synonyms),yn=32,On=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,Sn],
[/\r\n?|(\\r)?\\n/g,`
`]],xn=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
_n=/^b(?='[^']*'$)/,wn=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,$n=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,x=t=>Array.
isArray(t)||ArrayBuffer.isView(t),R=t=>t.trim()==="",at=t=>[...t].length,ft=t=>t.match(/\S+/g)??[];function Sn(t){let e=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-e-1));)e++;return e%10}function A(t){let e=t.normalize("NFKC");
for(let[n,o]of On)e=e.replace(n,o);return e=it(e).toLowerCase(),/[(\x1b]/.test(e)?e.replace(xn,"$1"):e}function L(t){let e=vt(
vt(A(t).trim().replace(_n,"")).trim()).trim(),n=$n.test(e)&&Number(e.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):bn.get(e)??e}var vt=t=>wn.test(t)?t.slice(1,-1):t;function Tt(t){let e=x(t)&&t.length===1?t[0]:t;return Object(
e)===e?null:String(e)}function te(t){let e=typeof t=="string"?Mn(vt(it(t))):t,n=x(e)&&e.length===3?Array.from(e,Tt):[],o=a=>a!==
null&&at(a)<=yn,r=n.filter(o).map(L),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function Mn(t){return t.includes(",")?t.split(
","):at(t)===3?[...t]:ft(t)}var En=["01234567","12345678",G],vn=6,ee=(t,e)=>t.trim().length>e&&/^[-=_~*#+|: ]+$/.test(t)&&/[-=_~*#]{2}|\+/.test(t),Tn=(t,e)=>ee(
t,e)||R(t)&&t.length!==e;function*ne(t,e){if(e.length<=t.rows)return yield e;let n=new Set(e.filter(s=>Tn(s,t.cols))),o=(...s)=>e.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<t.rows&&n.size<=vn)for(let s of n)for(let i of n)yield o(s,
i);yield kn(t,e),yield An(t,r)}function kn(t,e){let n=[[]];for(let r of e)ee(r,t.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function An(t,[e="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>En.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(e.replace(/[\s|]/g,""),t.cols)||!r(s,t.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var Nn=`,;|	/:\\
`,Rn=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*oe(t,e,n){let o=kt(A(e),`
`),{text:r,restore:s,inBrackets:i}=Et(o),c=r.split(`
`).length;(i||c===1||c>=t.count)&&(yield*lt(t,[o],n));for(let a of Ln(t,r))a.length===t.rows&&(yield*lt(t,a.map(s),n))}function*Ln(t,e){
e.includes(`
`)&&(yield*ne(t,kt(e,`
`).split(`
`)));for(let n of Rn)yield*Object.values(re(e,n));yield ft(e),Zt(e)&&(yield[...e])}function*lt(t,e,n){let o=e.map(Et),r=o.
map(({text:s})=>In(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===t.count/e.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(L)))}function In(t,e){let n={};for(let i of Nn)Object.assign(n,re(t,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:t;t===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>kt(
i,"_"));let s=ft(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=Cn(s[0],e)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(R)&&(n.evens=
i),i.every(R)&&(n.odds=c)}return n}function Cn(t,e){let n=[],o=t;for(;o;){let[r]=o,s=e.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function re(t,e){if(!t.includes(e))return{};let n=t.split(e),o={[e]:n},[r,...s]=n,i=[...n],
c=i.pop();return R(c)&&!i.includes(c)&&(o[`${e} after`]=i),e==="|"&&R(r)&&(s.includes(r)||(o["| before"]=s),R(c)&&(o["| \
around"]=n.slice(1,-1))),o}function kt(t,e){let n=0,o=t.length;for(;t[n]===e;)n++;for(;t[o-1]===e;)o--;return t.slice(n,
o)}var se=2e3,jn=[...S.empties,"0"],Bn=/^[XO.]*$/,Xn="A cell is a list or an object. Send one symbol.",Dn="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",D=t=>m("bad_board",t);function Nt({rows:t,cols:e,count:n}){
let o="XX..O".padEnd(n,".");D(`A board is ${n} cells or ${t} rows of ${e}, empty ones too: text such as ${o}, or a list.`)}
function ie(t,e,n){let o=typeof e=="string"&&e.length===t.count&&Bn.test(e);if(!n&&o)return Rt(e);let r=[...Hn(t,e,n)];r.
length===0&&Nt(t);let s=[...new Set(r.flatMap(c=>Fn(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));D(`The board has ${c.join(", ")}. ${Dn}`)}let i=s.filter(c=>At(c)<=1);return i.length>1&&D(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),Rt(s.sort((c,a)=>At(c)-At(a))[0])}function Rt(t){let e={X:0,O:0};for(let n=0;n<
t.length;n++)t[n]==="X"&&(e.X=B(e.X,n)),t[n]==="O"&&(e.O=B(e.O,n));return e}function At(t){let{X:e,O:n}=Rt(t);return Math.
abs(p(e)-p(n))}function Fn(t,e){let n=[e??{x:"x",o:"o"}];!e&&!t.includes("o")&&n.push({x:"x",o:"0"});let o=e?[e.empty]:jn;
return n.flatMap(({x:r,o:s})=>{let i=a=>t.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||Gn(t,r,s).some(
a=>i(f=>String(a+f)))?t.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function Gn(t,e,n){return e==="x"&&n==="0"&&!t.every(
o=>/^[012]$/.test(o))?[1]:[e,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function Hn(t,e,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=e;for(let i=0;i<4&&x(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return oe(t,ut([r])[0],o);if(Number.isInteger(r)&&D("So long a number may have been rounded. Send the board as text."),
x(r)||Nt(t),r.length===t.count)return[ut(r).map(L)];r.length!==t.rows&&Nt(t);let s=[...r];return s.every(i=>x(i)&&i.length===
t.cols)?[ut(s.flatMap(i=>[...i])).map(L)]:lt(t,ut(s).map(A),o)}function ut(t){let e=0;return Array.from(t,n=>{let o=Tt(n)??
D(Xn);return e+=typeof n=="string"||x(n)?at(o):1,e>se&&D(`Send at most ${se} characters.`),o})}var Wn=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Kn=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
zn=/(?<![\w.])(\d{1,4})\.(?!\d)/,Lt=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function ce(t,{grid:{rows:e,cols:n},hasSlides:o}){
let r=Vn(fe(t));return e*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):Un(r,Math.max(e,n))?r.replace(Lt,"($1,$2)"):r}
function ae(t){return fe(t).replace(/^\d{1,4}\.\s+/,"")}function fe(t){return t.replace(Wn,"").replace(Kn,"$1").trim()}function Vn(t){
let[e,...n]=t.split(zn),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(qn),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!e?r.join(" "):t}function qn(t){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(t)?.[0]??
""}function Un(t,e){let n=[...t.matchAll(Lt)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=e&&!/\d/.test(t.replace(Lt,""))}var le=2e3,ue=2e5,Ct=200,Yn=["player","mark","side","turn"],Jn=["index","cell","square","action","move","position","to"],
mt="Write a cell such as 4, (1,1) or b2.",It=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,me=`[a-np-wyz]\\d{1,2}|${It}`,Qn=`[([]\
\\s*(${It})(?:\\s*,\\s*|\\s+)(${It})\\s*[)\\]]`,pe=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Qn}|(${me})(?:-(${me}))\
?)`),Zn=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,to=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
eo=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,F=t=>typeof t=="object"&&t!==null&&!x(t),he=t=>t==="x"||t==="o"?t.toUpperCase():
null;function Y(t,e){let n=[];for(let o of typeof t=="string"?no(t,e):ge(t))n.push(o),n.length>le&&m("too_large",`Over ${le}\
 moves came. Send fewer.`);return n}function*ge(t){let e=F(t)||Number.isInteger(t)?[t]:t;x(e)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of e.entries())yield U(o)??m("bad_move",`Move ${n+1} is not one move. ${mt}`,
Z)}function*no(t,e){t.length>ue&&m("too_large",`Over ${ue} characters came. Send fewer.`);let n=A(t).trim();if(/^[([{].*["']/s.
test(n))return yield*ge(oo(n));let o=ce(ro(n),e);for(;o;){let r=be(o),s=r&&Zn.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${mt}`),yield r,o=o.slice(r.text.length+s[0].length)}}function oo(t){let e={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(t.replace(/['()]|none/g,n=>e[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function ro(t){let e=eo.exec(t);return e&&!to.test(t)?e[1]:/^[([].*[)\]]$/s.
test(t)&&!pe.test(t)?t.slice(1,-1):t}function U(t){if(F(t))return so(t);let e=x(t)&&t.length===2?`(${t})`:String(t);if(e.
length>Ct)return null;let n=ae(A(e)),o=be(n);return o?.text===n?o:null}function so(t){let e=Object.entries(t).filter(([,
u])=>u!=null),n=Object.fromEntries(e.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
Jn.find(u=>u in n),i=r?[n.row,o]:n[s],c=F(i)?null:U(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!F(
a)&&U(a);if(!c||a!==void 0&&!f)return null;let l=Yn.map(u=>he(L(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function be(t){let e=pe.exec(t);if(!e)return null;let[n,o,r,s,i,c]=e,a={text:n,player:he(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...de(i)};let[f,l]=[i,c].map(de);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function de(t){if(!isNaN(t))return{numbers:[
Number(t)]};let e=t.charCodeAt(0)-97+1;return{numbers:[Number(t.slice(1)),e],base:1}}var io=4,co=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function Oe(t){let e=typeof t=="strin\
g"?ao(t):t;return x(e)&&e.length===1&&([e]=e),F(e)&&(e=Object.fromEntries(Object.entries(e).map(([n,o])=>[n,ye(o)]))),U(
ye(e))??m("bad_move",`That is not one move. ${mt}`,Z)}function ao(t){if(!/^\s*[[{].*["']/s.test(t))return t;try{return JSON.
parse(t.includes('"')?t:t.replaceAll("'",'"'))}catch{return t}}function ye(t){if(typeof t!="string"||t.length>Ct)return t;
let e=A(t).trim();for(let n=0;n<io;n++)/^(\[.*\]|\(.*\))$/s.test(e)&&(e=e.slice(1,-1).trim());return e.replace(co,"($1,$\
2)")}function pt(t,e,n,o){let{position:r,fault:s,details:i}=xe(t,e,n,o);if(!s)return r;let c=n.length===1&&ht(n[0],o,t).action!==
null,a=` Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",c||xe(t,e,n,1-o).fault?
s:s+a,i)}function xe(t,e,n,o){let r=e;for(let[s,i]of n.entries()){let{action:c,fault:a,details:f}=J(t,r,i,o);if(a)return{
fault:`Move ${s+1}: ${a}`,details:{...f,moveNumber:s+1}};r=t.play(r,c)}return{position:r}}function J(t,e,n,o,r=!1){let{rows:s,
cols:i,count:c}=t.grid,{index:a,source:f,action:l}=ht(n,o,t),u=(b,j)=>({fault:j,details:{problem:b,index:l===null?null:a}}),
d=b=>r?"":` ${b} ${nt(t.grid,e)}`,g=r?"That":`'${n.text}'`;if(t.ending(e))return u("game_over",`The game is over${d("at")}\
.`);if(n.player&&n.player!==e.turn)return u("out_of_turn",`${e.turn} is to move, not ${n.player}.`);if(l===null){let b=yt=>yt-
1+o,j=`${o} to ${b(c)}, (${o},${o}) to (${b(s)},${b(i)})`;return u("off_board",`${g} is not a cell. Give one from ${j} o\
r a1 to ${G[i-1]}${s}.`)}let $=f===void 0||f===t.source(e,l);return t.moves(e).includes(l)&&$?{action:l}:_(e.mover|e.last,
a)?u("not_allowed",`${fo(t,a,n,o)} is taken${d("on")}.`):u("not_allowed",`${g} is not legal${d("on")}. ${t.rule}`)}function fo({
grid:t,hasSlides:e},n,o,r){let s=o.base??r,[i,c]=[Math.floor(n/t.cols),n%t.cols];return o.numbers.length===1||e&&o.isHyphenated?
`${s?"Square":"Index"} ${n+s}`:o.base?`Cell ${G[c]}${i+1}`:`Row ${i+s}, column ${c+s}`}function ht(t,e,{grid:n,hasSlides:o}){
let r=o&&!t.source?lo(t,e,n):t,s=dt(r,e,n),i=r.source&&dt(r.source,e,n);return s===null||i===null?{index:s,source:i,action:null}:
{index:s,source:i,action:o&&r.source?Ht(n,i,s):s}}function lo(t,e,n){let o=(c,a)=>({...t,source:{numbers:[c]},numbers:[a]});
if(t.isHyphenated)return o(...t.numbers);let[r]=t.numbers,s=N(n,r);return!e&&!t.base&&t.numbers.length===1&&Number.isInteger(
s)&&s<n.count&&s!==h(n,r)?o(s,h(n,r)):t}function dt(t,e,{rows:n,cols:o}){let r=t.numbers.map(a=>a-(t.base??e)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var uo=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],mo=["first","game",
"squares"],Pt=["X","O"],_e=S.dial.at(-1)[0],P=t=>t==null,w=t=>P(t)||t==="";function we(t){let e=typeof t=="object"?"":q(
String(t));return/^\d{1,16}(\.0)?$/.test(e)?Number(e):NaN}function jt(t,e,n){let o=n??{};Me(t,o),Ee(o,uo);let r=go(o.seed);
ve(t,o.game);let s=gt(Pt,"first",o.first),i=gt(Pt,"turn",o.turn),c=w(o.marks)?null:te(o.marks),a=ho(t,o.level),f=w(o.order)?
null:bo(o.order,t);[e,o.moves,o.squares,o.play,o.play_square].every(P)&&m("bad_board","board or moves is required.");let l=P(
e)?{X:0,O:0}:ie(t.grid,e,c),{moves:u,base:d}=bt(o,t),g=Se(t,l,s,i,f,u[0]?.player),$=pt(t,g,u,d),b=po(t,$,o);return b===null?
{position:$,level:a,seed:r}:{position:t.play($,b),level:a,seed:r,played:{before:$,action:b}}}function $e(t,e,n){let o=n??
{};Me(t,o),Ee(o,mo),ve(t,o.game);let{squares:r}=o;P(e)&&(P(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=gt(Pt,"first",o.first),{moves:i,base:c}=bt({moves:e,squares:r},t);return{start:Se(t,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function po(t,e,{play:n,play_square:o}){if(P(n)&&P(o))return null;!w(n)&&
!w(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=w(o)?0:1,{action:s,fault:i,details:c}=J(
t,e,Oe(r?o:n),r,!0);return i?m("bad_move",i,c):s}function bt({moves:t,squares:e},n){return typeof e=="boolean"?{moves:Y(
t??[],n),base:Number(e)}:w(e)?{moves:Y(t??[],n),base:0}:(w(t)||m("bad_parameter","Send either moves, from 0, or squares,\
 from 1."),{moves:Y(e,n),base:1})}function Se(t,e,n,o,r,s){try{return t.position(e,n,n||o?o:s,r)}catch(i){if(i.code!=="i\
mpossible_board")throw i;return t.position(e,n,o,r)}}function Me(t,e){if(typeof e=="object")return;let n=String(e).trim().
toLowerCase(),o=t.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The \
second argument is an object of options. Pass one such as ${r}.`)}function Ee(t,e){let n=o=>e.includes(o)||o.startsWith(
"_");Object.keys(t).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${e.join(", ")}.`)}function ho(t,e){
if(w(e))return"perfect";let n=we(e);return n<=_e?n:gt(t.levels,"level",e,`, or a whole number from 0 to ${_e}`)}function go(t){
if(w(t))return null;let e=we(t);return Number.isSafeInteger(e)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),e}function bo(t,e){try{let n=Y(t,e).map(o=>o.source?null:dt(o,0,e.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${e.
grid.count-1}, such as 4,0,8.`)}function ve(t,e){if(w(e))return;let n=ct(e);if(n===t.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${t.name}. Ask the service for others.`)}function gt(t,e,n,o=""){if(w(n))return null;let r=typeof n==
"string"?q(n).toLowerCase():null,s=t.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${e} must be one of ${t.join(
", ")}${o}.`),s}var Bt=3;function Ae(t,{start:e,moves:n,base:o}){let r=t.ending(pt(t,e,n,o)),s=e,i=n.map(c=>{let a=s,{action:f}=J(t,a,c,
o);return s=t.play(a,f),Xt(t,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function Xt(t,e,n){let o=T(t,e),r=O(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>C(
u)!==C(s),a=_o(t.grid,k(r)),f=i===s?"best":"safe",{explanation:l}=st(t,e,n,i<0);return c(i)?(f="mistake",l=`${Oo(t,e,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:e.turn,index:h(t.grid,n),grade:f,best_moves:k(r),explanation:l,
outcome_before:C(s),outcome_after:C(i),chance:o.some(u=>c(u.score)),kind:f==="mistake"?yo(t,e,t.play(e,n)):null,...t.moveKeys(
e,n)}}function yo(t,e,n){return t.scoreOf(e)===v-1?"missed_win":t.scoreOf(n)===v-1?"missed_block":Te(t,e)?"missed_fork":
Te(t,n)?"allowed_fork":"other"}function Te(t,e){return!t.lineWins||t.scoreOf(e)!==v-Bt?!1:O(T(t,e),o=>o.score).some(({action:o})=>t.
threats(E(t.play(e,o))).size>1)}function Oo(t,e,n,o,r){if(t.ending(t.play(e,n))?.winner)return"Makes a line and loses";let s=xo(
t,e,n,o,r);return o>0&&r<0?`${s}, and loses`:s}function xo(t,e,n,o,r){let s=t.play(e,n),i=s.turn;if(!t.lineWins)return o>
0?"Misses a forced win":`Lets ${i} force a win`;let c=ke(t,e);if(c)return`Misses the win on the ${c.line.name}`;let a=ke(
t,s);if(a)return`${a.cell===t.source(e,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?I(o):I(r)-1,l=`${(f+
1)/2} moves`;if(!t.fillsBoard)return o>0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===Bt?"Mi\
sses a fork that wins":`Misses a fork and a win in ${l}`;if(f>Bt)return`Lets ${i} force a fork and win in ${l}`;let u=k(
O(T(t,s),d=>d.score));return`Lets ${i} fork at ${V(u)}`}function ke(t,e){let n=t.threats(e),o=Math.min(...n.keys());return n.
size>0?{cell:o,line:n.get(o)}:null}function _o(t,e){return N(t,e[0])===null?V(e):St(e.map(n=>`${N(t,n)+1}-${h(t,n)+1}`))}function Ne(t,e){let n=Kt(t,e);n.scoreOf=Vt(n.grid,e.table);function o(c,a){let f=jt(n,c,a),{played:l}=f,u=Yt(n,f);return l?
{...u,played:Xt(n,l.before,l.action)}:u}function r(c,a){let f=jt(n,c,a);return n.ending(f.position)?null:rt(n,f)}function s(c,a){
return Ae(n,$e(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Qt(l),d={rows:a??u.rows,cols:f??u.cols},g={grid:{...d,count:d.
rows*d.cols},hasSlides:Jt(ct(l))},{moves:$,base:b}=bt(c,g);return $.map(j=>{let{index:yt,action:Ce}=ht(j,b,g);return{index:yt,
action:Ce,player:j.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var Q=3,wo=", or send the game so far in place of the board: moves=4,0,8",Re={...zt,sideToMove(t,e,n){let o=[p(t.X),p(t.
O)];return Math.max(...o)>Q&&M("too_many_marks",`${K(t)}, but each side has only ${Q} marks.`),Math.min(...o)<Q?tt(this,
t,e,n):y[xt(this.grid,t)]??n??m("bad_parameter",`With six marks on the board, the counts cannot tell who moves. Pass tur\
n=X or turn=O${wo}`)},drawPlies:()=>0,moveKeys(t,e){return{action:e,source:this.source(t,e)}}};var Le={...Re,moves(t){let{grid:e}=this,n=et(e,t);return p(t.mover)<Q?n:this.slides.filter(o=>_(t.mover,N(e,o))&&n.includes(
h(e,o)))},source(t,e){return N(this.grid,e)}};var Ie={name:"3x3-flying",rule:"3 in a row wins. Once your three marks are placed, move one to any empty cell.",lineWins:!0,
fillsBoard:!1,hasSlides:!0,slides:[10,11,12,13,14,15,16,17,18,20,21,22,23,24,25,26,27,28,30,31,32,33,34,35,36,37,38,40,41,
42,43,44,45,46,47,48,50,51,52,53,54,55,56,57,58,60,61,62,63,64,65,66,67,68,70,71,72,73,74,75,76,77,78,80,81,82,83,84,85,
86,87,88],levels:["perfect","ruthless","hard","medium","easy","random"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top ro\
w"},{cells:56,name:"middle row"},{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle col\
umn"},{cells:292,name:"right column"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the to\
p right"}],symmetries:[[0,1,2,3,4,5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,
8],[6,3,0,7,4,1,8,5,2],[2,5,8,1,4,7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["corner","edge","corner","edge","center","edge",
"corner","edge","corner"]},table:{omitsPlainScores:!1,gapsByScore:[[-31,[134,162,410,6,70,54,27,135,27,54,353,2,1,5,1,2,
199,26,1,91,6,3,69,3,6,35,2,1,23,1,2,572,409,1,6,286,884,3247,27,54,803,3]],[-29,[206,6,18,2,6,148,12,42,12,3,9,90,354,27,
3,22,1,181,12,4,11,12,81,26,2,1,25,4,23,39,6,3,1,332,52,92,2,22,3,1,1,23,46,24,2,1,499,12,69,54,12,99,1170,242,27,3865,78,
162,3,2184]],[-27,[35,12,18,3,99,28,12,227,4,311,27,474,227,226,3,252,20]],[26,[7,4,6,16,12,6,12,6,18,215,239,2,78,126,6,
243,225,537]],[28,[44,6,20,6,228,80,76,2,94,196,50,2,2,2,26,48,20,78,48,4,2,15,2,85,54,3,27,50,2,2,2,92,112,26,2,2,198,12,
2,4,36,15,89,624,19,143,1,90,71,1099,4156]],[30,[52,46,6,12,12,4,10,4,4,2,2,2,2,2,36,12,6,12,2,50,12,18,4,2,81,6,2,46,19,
2,3,1,1,69,6,72,2,2,2,4,3,2,109,8,26,18,2,87,2,21,6,20,6,101,72,36,8,26,14,4,19,4,4,2,2,6,8,11,1,6,12,2,3,1,1,13,4,2,15,
2,10,16,5,3,1,1,12,2,7,6,9,3,3,11,9,3,3,133,2,2,2,25,1,1,121,4,2,12,4,2,9,1,2,3,1,1,17,1,13,4,2,9,3,3,1,1,36,8,4,2,17,3,
1,1,22,4,16,6,2,19,6,48,6,2,20,2,7,2,3,3,10,2,12,2,9,1,6,2,19,6,21,6,2,356,6,78,72,4,69,2,9,74,4,414,4,104,69,9,3,3,2,10,
12,4,8,1,1,4,4,4,2,14,12,40,26,2,4,8,14,314,28,50,147,9,8,10,32,24,4,8,72,621,81,595,3,2,3,3,78,72,1549,51,3,3,2,76,24,3,
3,24,26,82,234,197,6,27,52,164,22,26,28,158]]]}};var{analyze:So,bestMove:Mo,readMoves:Eo,review:vo,rule:To}=Ne(Le,Ie);
